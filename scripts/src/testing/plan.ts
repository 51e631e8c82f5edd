import { readdirSync, statSync } from 'node:fs';
import { posix } from 'node:path';

export interface TestRun {
  /** From the repository's root. */
  readonly file: string;
  readonly engine: 'pglite' | 'postgres';
}

const skippedFolders = ['node_modules', 'dist', 'data', 'output'];
/** A file's path is the best guess at how long it takes: these come first, in this order. */
const slowPaths = ['.browser.test.ts', 'test/simulation/', 'test/'];

/** The API tests that depend on how the database connects, locks, stores or migrates. */
const onBothDatabases = `
  billing database demo fair-share files jobs journal-expiry kill long-searches policies request-context search
  sync-pull sync-push unconfirmed-migration write-cost`
  .trim()
  .split(/\s+/)
  .map((name) => `${name}.api.test.ts`);

/** The browser tests that stand for the default installation. */
const onEmbeddedDatabase = ['main-path', 'field-day', 'restore'].map((name) => `${name}.browser.test.ts`);

export function findTestFiles(folder = '.'): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (!entry.isDirectory()) return entry.name.endsWith('.test.ts') ? [path] : [];
    return entry.name.startsWith('.') || skippedFolders.includes(entry.name) ? [] : findTestFiles(path);
  });
}

function enginesFor(file: string): TestRun['engine'][] {
  if (onBothDatabases.includes(posix.basename(file))) return ['pglite', 'postgres'];
  if (onEmbeddedDatabase.includes(posix.basename(file))) return ['pglite'];
  // The embedded database takes about three times as long.
  return [
    /^test\/(compatibility|contract)\/|\.(api|browser|postgres)\.test\.ts$/.test(file)
      ? 'postgres'
      : 'pglite',
  ];
}

function rankOf(file: string): number {
  return [...slowPaths, ''].findIndex((part) => file.includes(part));
}

function matches(file: string, filter: string): boolean {
  return file.includes(posix.normalize(filter));
}

export function unmatchedFilters(files: readonly string[], filters: readonly string[]): string[] {
  return filters.filter((filter) => !files.some((file) => matches(file, filter)));
}

/** The runs of the files whose path has one of the filters in it, the longest first so that none ends up alone. */
export function planRuns(files: readonly string[], filters: readonly string[]): TestRun[] {
  return files
    .filter((file) => filters.length === 0 || filters.some((filter) => matches(file, filter)))
    .sort((a, b) => rankOf(a) - rankOf(b) || statSync(b).size - statSync(a).size)
    .flatMap((file) => enginesFor(file).map((engine) => ({ file, engine })));
}
