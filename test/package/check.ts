// Installs Kladde as a user would, and works with it. It needs the registry and some minutes, so CI does not run it.
import { execFileSync } from 'node:child_process';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as assert from 'uvu/assert';
import { type CliProcess, spawnProgram } from '../support/cli';
import { signIn } from '../support/client';
import { freshDatabase, ROOT } from '../support/database';
import { runMainJob } from './main-job';

type Settings = Record<string, string>;
type Kladde = (args: string[], settings?: Settings) => CliProcess;

function npm(folder: string, ...args: string[]): string {
  // Under `npm run`, these would point npm back at the checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(config_(local_)?prefix|package_)/.test(name)),
  );
  return execFileSync('npm', [...args, '--loglevel=error'], { cwd: folder, env, encoding: 'utf8' }).trim();
}

/** Each installs into the folder, and gives the command's path. From git comes only what is committed. */
const installs: Record<string, (folder: string) => string> = {
  tarball(folder) {
    npm(folder, 'install', '--prefix', folder, join(folder, npm(folder, 'pack', ROOT)));
    return join(folder, 'node_modules/.bin/kladde');
  },
  git(folder) {
    npm(folder, 'install', '--global', '--prefix', folder, `git+${pathToFileURL(ROOT).href}`);
    return join(folder, 'bin/kladde');
  },
};

async function outputOf(command: CliProcess): Promise<string> {
  assert.is(await command.exited, 0, command.output());
  return command.output();
}

async function whileServing<Result>(
  server: CliProcess,
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  try {
    const result = await work(await server.listening());
    assert.is(await server.kill('SIGTERM'), 0);
    return result;
  } finally {
    await server.kill('SIGKILL');
    console.log(server.output());
  }
}

async function reportAt(url: string, id: string): Promise<Buffer> {
  const answer = await (await signIn(url, 'office@demo.test', 'kladde-demo')).get(`/reports/${id}/pdf`);
  assert.is(answer.status, 200);
  return answer.body;
}

async function workWith(kladde: Kladde): Promise<void> {
  assert.match(await outputOf(kladde(['--help'])), 'Usage: kladde');
  const [id, report] = await whileServing(kladde(['--demo']), async (url) => {
    const id = await runMainJob(url);
    console.log(await outputOf(kladde(['backup', 'backup.zip'])));
    const [tenant = ''] = (await outputOf(kladde(['tenants']))).split(' ');
    console.log(await outputOf(kladde(['export-tenant', 'export.zip', '--tenant', tenant])));
    return [id, await reportAt(url, id)] as const;
  });
  const { environment, remove } = await freshDatabase({ postgres: true });
  try {
    console.log(await outputOf(kladde(['restore', 'backup.zip'], environment)));
    assert.ok(report.equals(await whileServing(kladde(['--demo'], environment), (url) => reportAt(url, id))));
  } finally {
    await remove();
  }
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(installs);
for (const source of chosen) {
  const install = installs[source];
  if (!install) throw new Error(`Choose among ${Object.keys(installs).join(', ')}.`);
  const folder = await mkdtemp(join(tmpdir(), `kladde-${source}-`));
  try {
    console.log(`Installing from ${source} into ${folder} …`);
    const [program, empty] = [install(folder), join(folder, 'empty')];
    await mkdir(empty);
    const unset = { DATA_DIR: '', CLIENT_DIR: '', NODE_PATH: '', XDG_CACHE_HOME: join(folder, 'cache') };
    await workWith((args, settings) => spawnProgram(program, args, empty, { ...unset, ...settings }));
    console.log(`Installed from ${source}, Kladde runs the main job, and moves to PostgreSQL by a backup.`);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
