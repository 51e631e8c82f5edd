import { createHash } from 'node:crypto';
import type { Readable } from 'node:stream';

export async function hashOfChunks(chunks: AsyncIterable<Uint8Array>): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest('hex');
}

/** Undefined for a file that is not there, or that the disk cannot give. An unreachable bucket throws. */
export async function hashIfReadable(open: () => Promise<Readable | undefined>): Promise<string | undefined> {
  try {
    const stream = await open();
    return stream && (await hashOfChunks(stream));
  } catch (error) {
    if (error instanceof Error && 'syscall' in error) return undefined;
    throw error;
  }
}
