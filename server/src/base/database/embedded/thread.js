// JavaScript, since a thread starts without the TypeScript loader. It runs PGlite, and answers PostgreSQL's wire protocol.
import fs from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/**
 * @typedef {{ nfd: number, path: string, isWrite: boolean, node: { mode: number } }} Stream
 * @typedef {(stream: Stream, ...rest: never[]) => number} StreamOperation
 * @typedef {object} Runtime The parts of PGlite's Emscripten module that its types leave out.
 * @property {{ stream_ops: Record<string, StreamOperation> & Record<'open' | 'fsync', StreamOperation>, tryFSOperation(work: () => number): number }} NODEFS
 * @property {{ isDir(mode: number): boolean }} FS
 * @property {Uint8Array} HEAPU8
 * @property {() => void} _PostgresMainLoopOnce
 * @property {number} _QueryCancelPending
 * @property {number} _InterruptPending
 */

/** The exit status by which PGlite leaves a statement that has failed. */
const STATEMENT_FAILED = 100;

/** @type {import('./instance').ThreadData} */
const { folder, program, isCopy, settings, cancelFlag } = workerData;

/**
 * PGlite's file system has no `fsync`, so without this nothing would ever be flushed.
 * @param {Runtime} runtime
 * @returns {void}
 */
function addFsync({ NODEFS, FS }) {
  NODEFS.stream_ops.fsync = (stream) =>
    NODEFS.tryFSOperation(() => {
      if (process.platform !== 'win32' || !FS.isDir(stream.node.mode)) fs.fsyncSync(stream.nfd);
      return 0;
    });
}

/**
 * An unlogged table's `_init` file must be on the disk before its data file, or the start after a power cut fails.
 * PostgreSQL leaves that order to the file system.
 * @param {Runtime} runtime
 * @returns {void}
 */
function flushInitFiles({ NODEFS }) {
  const { open, fsync } = NODEFS.stream_ops;
  NODEFS.stream_ops.open = (stream) => {
    open(stream);
    return stream.isWrite && stream.path.endsWith('_init') ? fsync(stream) : 0;
  };
}

/**
 * No signal reaches WebAssembly. So each file access looks at the flag, and does what PostgreSQL's signal handler would.
 * @param {Runtime} runtime
 * @returns {void}
 */
function addCancelling(runtime) {
  const operations = runtime.NODEFS.stream_ops;
  for (const [name, operation] of Object.entries(operations)) {
    operations[name] = (...parameters) => {
      if (Atomics.exchange(cancelFlag, 0, 0) === 1) {
        runtime.HEAPU8[runtime._QueryCancelPending] = 1;
        runtime.HEAPU8[runtime._InterruptPending] = 1;
      }
      return operation(...parameters);
    };
  }
}

/**
 * PGlite ignores whatever PostgreSQL throws, and then never answers. Only a failed statement is harmless, so anything
 * else ends the thread, and the next one recovers from the log.
 * @param {Runtime} runtime
 * @returns {void}
 */
function endOnCrash(runtime) {
  const runOnce = runtime._PostgresMainLoopOnce;
  runtime._PostgresMainLoopOnce = () => {
    try {
      runOnce();
    } catch (error) {
      const { status, message } = /** @type {{ status?: number, message: string }} */ (error);
      if (status === STATEMENT_FAILED) throw error;
      parentPort?.postMessage(`The embedded database crashed. ${message}`);
      process.exit(1);
    }
  };
}

class Folder extends NodeFS {
  /**
   * @override
   * @type {NodeFS['init']}
   */
  async init(pglite, options) {
    const { emscriptenOpts } = await super.init(pglite, options);
    /** @type {(runtime: unknown) => void} */
    const extend = (runtime) => {
      for (const add of [addFsync, flushInitFiles, addCancelling]) add(/** @type {Runtime} */ (runtime));
    };
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), extend] } };
  }
}

/** `-F` switches flushing off, and PGlite's `fdatasync`, the default for the log, does nothing. */
const durable = [...PGlite.defaultStartParams.filter((word) => word !== '-F'), '-c', 'wal_sync_method=fsync'];

const pglite = await PGlite.create({
  fs: new Folder(folder),
  pgliteWasmModule: program,
  startParams: [...(isCopy ? PGlite.defaultStartParams : durable), ...settings],
});
endOnCrash(/** @type {Runtime} */ (/** @type {unknown} */ (pglite.Module)));

parentPort?.on('message', async (/** @type {Uint8Array | 'close'} */ message) => {
  if (message === 'close') {
    await pglite.close();
    process.exit();
  }
  await pglite.execProtocolRawStream(message, {
    syncToFs: false,
    onRawData(bytes) {
      const answer = bytes.slice();
      parentPort?.postMessage(answer, [answer.buffer]);
    },
  });
});
parentPort?.postMessage('ready');
