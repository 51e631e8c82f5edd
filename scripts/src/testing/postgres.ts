import { execFile, execFileSync, type SpawnOptions, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findPostgres } from './programs';

export interface Postgres {
  /** Its user may create databases and roles. */
  readonly url: string;
  stop(): Promise<void>;
}

export interface OwnPostgres extends Postgres {
  crash(): Promise<void>;
  restart(): Promise<void>;
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Resolves once it takes connections. Gives the function that ends it as a crash would. */
async function launch(
  postgres: string,
  flags: readonly string[],
  options: SpawnOptions,
): Promise<() => Promise<void>> {
  const server = spawn(postgres, flags, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(server, 'exit');
  const halt = (): boolean => server.kill('SIGQUIT');
  process.once('exit', halt);
  await new Promise<void>((resolve, reject) => {
    let log = '';
    server.stderr.setEncoding('utf8').on('data', (text) => {
      log = (log + text).slice(-4000);
      if (log.includes('ready to accept connections')) resolve();
    });
    exited.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)), reject);
  });
  return async () => {
    process.off('exit', halt);
    halt();
    await exited;
  };
}

/** On a `socket`, nothing else can take its place while it is down, as could happen to a port. */
export async function startPostgres(
  programs: string,
  on: 'port' | 'socket' = 'port',
  { fsync = false, shared = false } = {},
): Promise<OwnPostgres> {
  const folder = await mkdtemp(join(tmpdir(), 'kladde-postgres-'));
  const user = unprivilegedUser();
  if (user) await chown(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  const postgres = join(programs, 'postgres');

  const locale = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';
  const initdb = [
    '-D',
    folder,
    '-U',
    'postgres',
    '--auth-host=scram-sha-256',
    `--locale=${locale}`,
    '--no-sync',
  ];
  await promisify(execFile)(join(programs, 'initdb'), initdb, options);
  // No superuser, as with a hosted database, so that the tests prove that none is needed.
  const password = randomUUID();
  // Two databases that are migrated at the same moment would both try to make this role.
  const tenantRole = shared ? 'create role kladde_tenant nologin nobypassrls role kladde\n' : '';
  const input = `create role kladde login createdb createrole password '${password}'\n${tenantRole}`;
  execFileSync(postgres, ['--single', '-F', '-D', folder, 'postgres'], { ...options, input, stdio: 'pipe' });

  const port = await freePort();
  const [host, sockets] = on === 'port' ? ['127.0.0.1', ''] : ['', folder];
  const flags = ['-D', folder, '-c', `fsync=${fsync}`, '-h', host, '-p', String(port), '-k', sockets];
  let halt = await launch(postgres, flags, options);

  return {
    url: `postgres://kladde:${password}@${host || encodeURIComponent(folder)}:${port}/postgres`,
    crash: () => halt(),
    async restart() {
      await halt();
      halt = await launch(postgres, flags, options);
    },
    async stop() {
      await halt();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

/** The server of `TEST_DATABASE_URL`, or else a new one in a temporary folder. */
export async function providePostgres(): Promise<Postgres> {
  const url = process.env.TEST_DATABASE_URL;
  if (url) return { url, stop: () => Promise.resolve() };
  const programs = findPostgres();
  if (!programs) throw new Error('Install PostgreSQL, or name a server in TEST_DATABASE_URL.');
  return startPostgres(programs, 'port', { shared: true });
}
