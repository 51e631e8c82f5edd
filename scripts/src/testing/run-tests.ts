import { findTestFiles, planRuns, type TestRun } from './plan';
import { providePostgres } from './postgres';
import { installMissing, type Program, provideRclone } from './programs';
import { firstFailure } from './tally';
import { createWorker, type FileResult } from './worker';

const AT_ONCE = 2;

function nameOf({ file, engine }: TestRun): string {
  return engine === 'postgres' ? `${file} (PostgreSQL)` : file;
}

function programsFor({ file, engine }: TestRun): Program[] {
  if (file.startsWith('test/compatibility/')) return ['postgresql', 'chromium'];
  if (engine === 'postgres') return ['postgresql', 'poppler-utils'];
  if (file.startsWith('test/process/')) return ['openssl', 'poppler-utils'];
  return file.startsWith('test/browser/') ? ['chromium', 'poppler-utils'] : ['poppler-utils'];
}

async function runAll(
  runs: readonly TestRun[],
  databaseUrl: string | undefined,
): Promise<Map<TestRun, FileResult>> {
  const results = new Map<TestRun, FileResult>();
  const queue = runs.values();
  async function work(): Promise<void> {
    const workers = {
      pglite: createWorker('pglite', databaseUrl),
      postgres: createWorker('postgres', databaseUrl),
    };
    for (const run of queue) {
      const result = await workers[run.engine].run(run.file);
      results.set(run, result);
      const count = `${result.passed}/${result.passed + result.failed}`;
      console.log(
        `${result.failed ? 'FAIL' : 'ok  '} ${nameOf(run)}  ${count}  ${result.seconds.toFixed(1)} s`,
      );
    }
    for (const worker of Object.values(workers)) worker.end();
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return results;
}

/** Runs the test files below the working folder whose path has one of the filters in it. True if all passed. */
export async function runTests(filters: readonly string[]): Promise<boolean> {
  const runs = planRuns(findTestFiles(), filters);
  if (runs.length === 0) {
    console.error(`No test file matches ${filters.join(', ')}.`);
    return false;
  }
  const missing = installMissing([...new Set(runs.flatMap(programsFor))]);
  if (missing.length > 0) {
    console.error(
      `The tests need ${missing.join(', ')}. On Debian: sudo apt-get install ${missing.join(' ')}`,
    );
    console.error(
      'CHROMIUM_PATH and TEST_DATABASE_URL can name a browser and a PostgreSQL server that you have.',
    );
    return false;
  }

  // Now, or two files would install it at the same time.
  if (runs.some(({ file }) => file.startsWith('test/postgres/'))) provideRclone();

  // Through `exit`, whose listeners end the processes that are still running.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  const postgres = runs.some(({ engine }) => engine === 'postgres') ? await providePostgres() : undefined;
  const results = await runAll(runs, postgres?.url).finally(() => postgres?.stop());

  const total = { passed: 0, failed: 0 };
  for (const [run, { passed, failed, output }] of results) {
    if (failed > 0) console.log(`\n──── ${nameOf(run)}\n${output}`);
    total.passed += passed;
    total.failed += failed;
  }
  for (const [run, { failed, output }] of results) {
    if (failed > 0) console.log(`FAIL ${nameOf(run)}\n${firstFailure(output) ?? '   It did not finish.'}`);
  }
  console.log(`\n${total.passed} passed, ${total.failed} failed`);
  return total.failed === 0;
}
