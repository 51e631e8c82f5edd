import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import type { TestRun } from './plan';
import { hasSummary, readable, type Tally, tally } from './tally';

const TIME_LIMIT_MS = 10 * 60_000;
/** A process holds on to some memory of every embedded database that it has had. */
const FILES_PER_PROCESS = 25;
/** Optimising PGlite's WebAssembly takes longer than a test file uses it. */
const NODE_FLAGS = ['--liftoff-only', '--import', 'tsx'];

export interface FileResult extends Tally {
  readonly output: string;
  readonly seconds: number;
}

/** Runs test files in turn. They share a process, which is replaced after a failure. */
export interface Worker {
  run(file: string): Promise<FileResult>;
  end(): void;
}

/** Ends a process together with the servers and browsers that it left behind. */
function endGroup({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(-pid, 'SIGKILL');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}

export function createWorker(
  engine: TestRun['engine'],
  databaseUrl: string | undefined,
  limitMs: number = TIME_LIMIT_MS,
): Worker {
  let current: { child: ChildProcess; files: number } | undefined;
  let output = '';
  let onOutput = (): void => undefined;

  function end(): void {
    process.off('exit', end);
    if (current) endGroup(current.child);
    current = undefined;
  }

  async function start(): Promise<ChildProcess> {
    const child = fork(new URL('./worker-process.ts', import.meta.url), {
      execArgv: NODE_FLAGS,
      env: { ...process.env, TEST_ENGINE: engine, TEST_DATABASE_URL: databaseUrl },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      detached: true,
    });
    current = { child, files: 0 };
    process.once('exit', end);
    child.once('exit', () => endGroup(child));
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        if (current?.child !== child) return;
        output += text;
        onOutput();
      });
    }
    await Promise.race([once(child, 'message'), once(child, 'exit')]);
    return child;
  }

  /** True if the file came to its summary. */
  function finish(child: ChildProcess, file: string): Promise<boolean> {
    return new Promise((resolve) => {
      const fail = (): void => settle(false);
      const limit = setTimeout(() => {
        output += `\nStopped at the time limit of ${limitMs / 1000} s.`;
        fail();
      }, limitMs);
      function settle(finished: boolean): void {
        clearTimeout(limit);
        child.off('close', fail);
        resolve(finished);
      }
      onOutput = () => hasSummary(output) && settle(true);
      child.once('close', fail);
      // An error that a file caused after its summary has ended the process, and is in the output.
      child.send(file, (error) => error && fail());
    });
  }

  return {
    end,
    async run(file) {
      const startedAt = performance.now();
      const finished = await finish(current?.child ?? (await start()), file);
      const seconds = (performance.now() - startedAt) / 1000;
      const result = { ...tally(output, finished), output: readable(output, finished), seconds };
      output = '';
      if (result.failed > 0 || (current && ++current.files >= FILES_PER_PROCESS)) end();
      return result;
    },
  };
}
