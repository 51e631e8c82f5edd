import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Duplex } from 'node:stream';
import { Worker } from 'node:worker_threads';
import type { FastifyBaseLogger } from 'fastify';
import pg from 'pg';
import { typeParsers } from '../parsers';
import { runStatement, watchForLoss } from '../statements';

/** A statement that touches no file cannot be interrupted. After this time its thread is ended. */
const CANCEL_MS = 3000;

/** PGlite takes its buffers whole at the start, 128 MB by default. The system's file cache holds the rest. */
export const BUFFER_SETTING = ['-c', 'shared_buffers=16MB'] as const;

export interface ThreadData {
  readonly folder: string;
  readonly program: WebAssembly.Module;
  /** A copy is thrown away afterwards, so it flushes nothing. */
  readonly isCopy: boolean;
  readonly settings: readonly string[];
  readonly cancelFlag: Int32Array;
}

/** PGlite on one folder, in a thread of its own. It has one connection. */
export interface Instance {
  readonly client: pg.Client;
  /** Resolves when the thread has ended, for whatever reason. */
  readonly ended: Promise<void>;
  query(text: string, values?: readonly unknown[]): Promise<pg.QueryResult>;
  /** Asks the running statement to fail. */
  interrupt(): void;
  /** Interrupts the statement, and ends the thread if that does not help. The next start then recovers as after a crash. */
  cancel(): void;
  close(): Promise<void>;
}

let compiled: Promise<WebAssembly.Module> | undefined;

function compile(): Promise<WebAssembly.Module> {
  const path = createRequire(import.meta.url).resolve('@electric-sql/pglite/pglite.wasm');
  compiled ??= readFile(path).then((bytes) => WebAssembly.compile(bytes));
  return compiled;
}

/** Stands in for the socket of `pg`, so that both databases have the same driver. */
class ThreadSocket extends Duplex {
  constructor(private readonly thread: Worker) {
    super();
    thread.on('message', (message: Uint8Array | string) => {
      if (typeof message === 'string') this.destroy(new Error(message));
      else this.push(Buffer.from(message.buffer));
    });
    thread.once('exit', () => this.destroy());
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): this {
    return this;
  }

  override _read(): void {
    // The thread pushes its answers, so there is nothing to read.
  }

  override _writev(writes: { chunk: Buffer }[], done: () => void): void {
    // A copy, since a small buffer is a view of a pool that would be sent whole.
    const bytes = new Uint8Array(Buffer.concat(writes.map(({ chunk }) => chunk)));
    this.thread.postMessage(bytes, [bytes.buffer]);
    done();
  }
}

export async function startInstance(
  folder: string,
  log: FastifyBaseLogger,
  { isCopy = false }: { readonly isCopy?: boolean } = {},
): Promise<Instance> {
  const cancelFlag = new Int32Array(new SharedArrayBuffer(4));
  const workerData: ThreadData = {
    folder,
    program: await compile(),
    isCopy,
    settings: BUFFER_SETTING,
    cancelFlag,
  };
  const thread = new Worker(new URL('./thread.js', import.meta.url), { workerData, execArgv: [] });
  const ended = new Promise<void>((resolve) => thread.once('exit', () => resolve()));
  await Promise.race([
    once(thread, 'message'),
    ended.then(() => Promise.reject(new Error('The embedded database ended while it started.'))),
  ]);
  thread.on('error', (error) => log.error({ err: error }, 'The embedded database failed.'));

  const stream = (): Duplex => new ThreadSocket(thread);
  const client = new pg.Client({
    stream,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    types: typeParsers,
  });
  watchForLoss(client, log);
  await client.connect();

  let deadline: NodeJS.Timeout | undefined;
  const interrupt = (): void => void Atomics.store(cancelFlag, 0, 1);
  return {
    client,
    ended,
    interrupt,
    query(text, values = []) {
      Atomics.store(cancelFlag, 0, 0);
      return runStatement(client, text, values).finally(() => clearTimeout(deadline));
    },
    cancel() {
      interrupt();
      clearTimeout(deadline);
      deadline = setTimeout(() => thread.terminate(), CANCEL_MS);
    },
    async close() {
      Atomics.store(cancelFlag, 0, 0);
      const leaving = client.end();
      if (isCopy) await thread.terminate();
      else thread.postMessage('close');
      await Promise.all([leaving, ended]);
    },
  };
}
