// Plain JavaScript that imports no package, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compressAssets } from './compress.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const LOCK_FILE = join(ROOT, 'pnpm-lock.yaml');
/** Otherwise it is the installed package, whose dependencies npm has brought. */
export const IS_CHECKOUT = existsSync(LOCK_FILE);
export const PNPM = 'pnpm@10.34.10';
const CLIENT_SOURCES = ['client', 'shared', 'sync-protocol', 'templates'];

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
export function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !/^(node_modules|dist|\..*|.*\.test\.ts)$/.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? sourcesIn(join(folder, entry.name)) : join(folder, entry.name),
    );
}

/**
 * @param {string[]} files
 * @param {string} salt
 * @returns {string}
 */
export function digestOf(files, salt) {
  const hash = createHash('sha256').update(salt);
  for (const file of files.toSorted()) hash.update(relative(ROOT, file)).update(readFileSync(file));
  return hash.digest('hex');
}

/**
 * Does the work unless the stamp says that it was done for files with this content.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void} work
 * @returns {void}
 */
function whenStale(stamp, inputs, work) {
  const digest = digestOf(inputs, `${process.platform} ${process.arch}`);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  rmSync(stamp, { force: true });
  work();
  writeFileSync(stamp, digest);
}

/** @returns {void} */
export function requireNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Kladde needs Node 20.19 or later, not ${process.version}.`);
}

/** @returns {void} */
export function install() {
  requireNode();
  const modules = join(ROOT, 'node_modules');
  // npm leaves this file, and a layout that pnpm cannot build on.
  if (existsSync(join(modules, '.package-lock.json'))) rmSync(modules, { recursive: true });
  const manifests = ['.', ...readdirSync(ROOT)].map((folder) => join(ROOT, folder, 'package.json'));
  const inputs = [LOCK_FILE, join(ROOT, 'pnpm-workspace.yaml'), ...manifests.filter(existsSync)];

  whenStale(join(modules, '.kladde-installed'), inputs, () => {
    console.log('Installing dependencies …');
    // The build and tsx are development dependencies, and are needed in production too.
    const { status } = spawnSync(`npx -y ${PNPM} install --frozen-lockfile --prod=false`, {
      cwd: ROOT,
      shell: true,
      stdio: ['ignore', 'inherit', 'inherit'],
      env: { ...process.env, CI: 'true', NODE_ENV: 'development' },
    });
    if (status !== 0) fail('The dependencies could not be installed. The cause is above.');
  });
}

/** @returns {void} */
export function buildClient() {
  if (process.env.CLIENT_DIR) return;
  const client = join(ROOT, 'client');
  const sources = CLIENT_SOURCES.flatMap((folder) => sourcesIn(join(ROOT, folder)));
  const inputs = [...(IS_CHECKOUT ? [LOCK_FILE] : []), join(ROOT, 'tsconfig.base.json'), ...sources];

  whenStale(join(client, 'dist', '.kladde-built'), inputs, () => {
    console.log('Building the app …');
    const manifest = createRequire(join(client, 'package.json')).resolve('vite/package.json');
    const vite = join(dirname(manifest), 'bin', 'vite.js');
    const { status } = spawnSync(process.execPath, [vite, 'build', '--logLevel', 'warn'], {
      cwd: client,
      stdio: ['ignore', 'inherit', 'inherit'],
      env: { ...process.env, NODE_ENV: 'production' },
    });
    if (status !== 0) fail('The app could not be built. The cause is above.');
    compressAssets(join(client, 'dist'));
  });
}

/**
 * From here on this process can import TypeScript.
 * @returns {Promise<void>}
 */
export async function enableTypeScript() {
  const { register } = await import('tsx/esm/api');
  // The folder that the command is called in may have a tsconfig.json of its own.
  register({ tsconfig: join(ROOT, 'tsconfig.base.json') });
}
