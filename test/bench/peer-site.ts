import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { ROOT } from '../support/database';
import type { Defer } from './installation';
import type { Mutations, PushRow, RxdbServer } from './rxdb-server';

const FOLDER = join(ROOT, 'test/bench/peers');
const types: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript' };

/** RxDB and Dexie are those of the app. The rest is installed here, outside the workspace. */
function bundle(entry: string): string {
  const esbuild = join(FOLDER, 'node_modules/.bin/esbuild');
  if (!['.bin/esbuild', 'replicache'].every((name) => existsSync(join(FOLDER, 'node_modules', name)))) {
    execFileSync('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], {
      cwd: FOLDER,
      stdio: ['ignore', 2, 2],
    });
  }
  const flags = ['--bundle', '--minify', '--define:global=globalThis', '--log-level=error'];
  const env = { ...process.env, NODE_PATH: join(ROOT, 'client/node_modules') };
  return execFileSync(esbuild, [entry, ...flags], { cwd: FOLDER, env, encoding: 'utf8', maxBuffer: 2 ** 24 });
}

/** Serves the peers' pages, the replication of RxDB and Replicache, and the floor's pages of rows. Gives its address. */
export async function startPeerSite(
  rxdb: RxdbServer,
  floorPages: readonly string[],
  defer: Defer,
): Promise<string> {
  const files = new Map([['/worker.js', bundle('worker.ts')]]);
  for (const name of ['replicache', 'pouchdb', 'rxdb', 'floor']) {
    files.set(`/${name}.js`, bundle(`${name}.ts`));
    files.set(
      `/${name}.html`,
      `<!doctype html><meta charset="utf-8"><table></table><script src="/${name}.js"></script>`,
    );
  }
  for (const [index, page] of floorPages.entries()) files.set(`/floor/${index}`, page);
  files.set('/floor/count', String(floorPages.length));

  async function answer(request: IncomingMessage): Promise<string | undefined> {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://127.0.0.1');
    const [, action, name] = /^\/(pull|push|patch|mutate)\/([a-z0-9]+)$/.exec(pathname) ?? [];
    if (!name) return files.get(pathname);
    if (action === 'push') return JSON.stringify(await rxdb.push(name, (await json(request)) as PushRow[]));
    if (action === 'patch') return rxdb.patch(name);
    if (action === 'mutate')
      return JSON.stringify(await rxdb.mutate(name, (await json(request)) as Mutations));
    return rxdb.pull(name, Number(searchParams.get('after')), Number(searchParams.get('limit')));
  }

  const server = createServer((request, response) => {
    const headers = { 'content-type': types[extname(request.url ?? '')] ?? 'application/json' };
    answer(request).then(
      (body) => response.writeHead(body === undefined ? 404 : 200, headers).end(body),
      (error: unknown) => response.writeHead(500).end(String(error)),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  defer(async () => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
