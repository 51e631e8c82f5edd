import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ROOT } from '../support/database';
import { sha256 } from '../support/sha256';

const FOLDER = join(ROOT, 'migrations/src');
const MAY_CHANGE = /^all\.ts$|^repeatable\/|\.test\.ts$/;

/** By file, the hashes of the migrations and of the functions that they call. */
export function migrationSums(): Record<string, string> {
  const files = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => file.endsWith('.ts') && !MAY_CHANGE.test(file));
  const textOf = (file: string): string => readFileSync(join(FOLDER, file), 'utf8').replaceAll('\r\n', '\n');
  return Object.fromEntries(files.sort().map((file) => [file, sha256(Buffer.from(textOf(file)))]));
}
