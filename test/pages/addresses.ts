import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ApiClient } from '../support/client';
import { bodyOf } from '../support/client';
import { ROOT } from '../support/database';

const SOURCES = join(ROOT, 'client/src');

/** The list whose first record a page shows, where it is not named as the page is. */
const lists: Record<string, string> = {
  orders: 'work-orders',
  maintenance: 'maintenance-plans',
  timesheets: 'users',
};

/** Read as text, since the client's modules load only in a browser. */
function pathsIn(file: string): string[] {
  const source = readFileSync(join(SOURCES, file), 'utf8');
  return [...source.matchAll(/\bpath: '(\/[^'*]+)'/g)].map(([, path]) => path);
}

export const entrancePaths = pathsIn('app/app.tsx');
const declarations = readdirSync(SOURCES, { recursive: true, encoding: 'utf8' }).filter((file) =>
  /\b(area\.ts|sections\.ts|administration\.tsx)$/.test(file),
);
export const pagePaths = [...declarations.flatMap(pathsIn), '/nowhere'];

/** Fills a path's parameter with the chosen record, else the first. A business that has none has no such page. */
export async function addressOf(
  path: string,
  user: ApiClient,
  chosen: Record<string, string>,
): Promise<string | undefined> {
  const [parameter, area, key] = /([\w-]+)\/:(\w+)/.exec(path) ?? [];
  if (!parameter || !area || !key) return path;
  const value = chosen[area] ?? (await bodyOf(user.get(`/${lists[area] ?? area}`))).items[0]?.[key];
  return value && path.replace(`:${key}`, value);
}
