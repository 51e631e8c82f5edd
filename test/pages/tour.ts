import { join } from 'node:path';
import { openDevice } from '../support/browser';
import type { ApiClient } from '../support/client';
import { visit } from '../support/field-pages';
import { addressOf } from './addresses';
import { dialogOpeners } from './dialogs';
import { type LookOptions, prepareLooks } from './looks';
import { watchLoading } from './settle';

export interface TourOptions extends LookOptions {
  readonly server: { readonly url: string };
  readonly folder: string;
  /** Patterns for the names of the pages to visit. With none, all are. */
  readonly filters: readonly string[];
  readonly onView: (name: string, faults: readonly string[]) => void;
}

/** Such as `full-orders-id`. */
function nameOf(...parts: string[]): string {
  return parts
    .join('-')
    .toLowerCase()
    .replace(/[^\p{L}]+/gu, '-')
    .replace(/-$/, '');
}

export interface Tour {
  readonly state: string;
  readonly paths: readonly string[];
  readonly user?: ApiClient;
  readonly chosen?: Record<string, string>;
}

/** Visits each page, its tabs and its dialogs in one browser, without loading the app again. */
export async function takeTour(
  { state, paths, user, chosen = {} }: Tour,
  options: TourOptions,
): Promise<void> {
  const { server, folder, filters, onView } = options;
  const wanted = paths.filter(
    (path) => filters.length === 0 || filters.some((filter) => new RegExp(filter).test(nameOf(state, path))),
  );
  if (wanted.length === 0) return;
  const device = await openDevice(server, { locale: 'de-DE' });
  try {
    const { page } = device;
    const settled = watchLoading(page);
    const lookAt = await prepareLooks(page, options);
    async function check(...parts: string[]): Promise<void> {
      await settled();
      const name = nameOf(state, ...parts);
      const faults = await lookAt(join(folder, name));
      onView(name, faults);
    }

    await (user ? device.signIn(user) : page.goto('/login'));
    for (const path of wanted) {
      const address = user ? await addressOf(path, user, chosen) : path;
      if (!address) continue;
      await visit(page, address);
      await check(path);
      // A page that has led to another leaves the tabs to that one.
      if (new URL(page.url()).pathname !== address) continue;
      for (const name of state === 'full' ? (dialogOpeners[path] ?? []) : []) {
        await page.getByRole('button', { name }).first().click();
        await page.getByRole('dialog').waitFor();
        await check(path, 'dialog', name);
        await page.getByRole('dialog').getByRole('button', { name: 'Schließen' }).first().click();
      }
      for (const tab of (await page.locator('[role="tab"]').all()).slice(1)) {
        await tab.click();
        await check(path, 'tab', await tab.innerText());
      }
    }
  } finally {
    await device.close();
  }
}
