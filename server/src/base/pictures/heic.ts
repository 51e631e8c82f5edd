import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { MAX_IMAGE_PIXELS } from '../sizes';

const TIME_LIMIT_MS = 120_000;

/** Upright, with four channels. */
interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** The decoder blocks for seconds and never gives memory back, so each image gets a thread of its own. */
export async function decodeHeic(bytes: Uint8Array): Promise<Pixels> {
  const worker = new Worker(new URL('./heic-worker.js', import.meta.url), {
    workerData: { bytes, maxPixels: MAX_IMAGE_PIXELS },
    execArgv: [],
    // The decoder prints its complaints as well as throwing them.
    stdout: true,
  });
  try {
    const [pixels] = await once(worker, 'message', { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
    return pixels;
  } finally {
    await worker.terminate();
  }
}
