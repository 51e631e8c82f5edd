import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createWorker } from '@kladde/scripts/testing/worker';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { spawnProgram } from './cli';
import { ROOT } from './database';

/** No run of the suite looks in here, and a file in here finds the packages. */
const OUTPUT = join(ROOT, 'test/output');
const SOUND = `test('sound', () => assert.is.not(1, 2));`;
const files = {
  sound: SOUND,
  other: SOUND,
  skipping: `${SOUND}
    test.skip('needs a program', () => assert.ok(false));
    test('returns early', async () => { if (!process.env.NO_SUCH_PROGRAM) return; assert.ok(false); });`,
  unprepared: `test.before(() => { throw new Error('No database.'); }); ${SOUND}`,
  hanging: `${SOUND}
    test('wrong sum', () => assert.is(1 + 1, 3, 'One and one is not three.'));
    test('endless', () => new Promise(() => setInterval(() => {}, 1000)));`,
};

let folder: string;

async function runTests(
  words: readonly string[],
  CI: string,
): Promise<{ code: number | null; lines: string[] }> {
  const script = `const { runTests } = await import('@kladde/scripts/testing/run-tests');
    process.exitCode = (await runTests(${JSON.stringify(words)})) ? 0 : 1;`;
  await writeFile(join(folder, 'run.ts'), script);
  const run = spawnProgram(process.execPath, ['--import', 'tsx', 'run.ts'], folder, { CI });
  return { code: await run.exited, lines: run.output().trim().split('\n') };
}

test.before(async () => {
  await mkdir(OUTPUT, { recursive: true });
  folder = await mkdtemp(join(OUTPUT, 'runner-'));
  for (const [name, tests] of Object.entries(files)) {
    const imports = `import { test } from 'uvu'; import * as assert from 'uvu/assert';`;
    await writeFile(join(folder, `${name}.test.ts`), `${imports}\n${tests}\ntest.run();`);
  }
});
test.after(() => rm(folder, { recursive: true, force: true }));

test('a skipped test and one that asserts nothing are named and counted', async () => {
  const { code, lines } = await runTests(['skipping'], '');
  assert.equal(lines.slice(-6), [
    'SKIP skipping.test.ts',
    '   "needs a program"',
    '   "returns early" asserted nothing',
    '',
    '2 skipped',
    '1 passed, 0 failed',
  ]);
  assert.is(code, 0);
});

test('in CI a skipped test fails the run', async () => {
  const { code, lines } = await runTests(['skipping'], 'true');
  assert.equal([code, lines.at(-1)], [1, '1 passed, 2 failed']);
});

test('several words run what any of them matches, and one that matches nothing is named', async () => {
  const { code, lines } = await runTests(['sound mistyped', 'other'], 'true');
  assert.is(lines[0], 'No test file matches mistyped.');
  assert.equal([code, ...lines.slice(-2)], [0, '0 skipped', '2 passed, 0 failed']);
});

test('a file whose set-up fails says why', async () => {
  const { code, lines } = await runTests(['unprepared'], '');
  assert.match(lines.join('\n'), 'FAIL  "before"\n    No database.');
  assert.equal([code, lines.at(-1)], [1, '0 passed, 1 failed']);
});

test('a file that is stopped at its time limit keeps its failures, and names the test that hung', async () => {
  const worker = createWorker('pglite', undefined, 5000);
  const { passed, failed, output } = await worker.run(join(folder, 'hanging.test.ts')).finally(worker.end);
  assert.match(output, 'Stopped at the time limit of 5 s.');
  assert.match(output, 'FAIL  "wrong sum"\n    One and one is not three.');
  assert.match(output, 'FAIL  "endless"\n    It did not finish.');
  assert.equal([passed, failed], [1, 2]);
});

test.run();
