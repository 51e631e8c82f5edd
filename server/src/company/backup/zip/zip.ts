import { createReadStream } from 'node:fs';
import { appendFile, stat, writeFile } from 'node:fs/promises';
import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import yazl from 'yazl';

const SPOOL_CHUNK = 1 << 18;

export type Chunks = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

export interface ZipEntry {
  readonly name: string;
  /** Photos and PDFs are compressed already. */
  readonly compress: boolean;
  /** Called once the entries before it have been written. */
  content(): Chunks | Promise<Chunks>;
}

/** Streams the entries one by one, at the pace of `out`, and ends it. */
export async function writeZip(entries: readonly ZipEntry[], out: Writable): Promise<void> {
  const zip = new yazl.ZipFile();
  const output = zip.outputStream as Readable;
  const giveUp = (error: Error): unknown => output.destroy(error);
  let source: Readable | undefined;
  zip.on('error', giveUp);
  for (const { name, compress, content } of entries) {
    async function* chunks(): AsyncGenerator<Uint8Array | string> {
      yield* await content();
    }
    zip.addReadStreamLazy(name, { compress, mode: 0o100600 }, (opened) => {
      source = Readable.from(chunks(), { objectMode: false }).on('error', giveUp);
      opened(null, source);
    });
  }
  zip.end();
  await pipeline(output, out).finally(() => source?.destroy());
}

async function* gathered(texts: AsyncIterable<string>): AsyncGenerator<string> {
  let chunk = '';
  for await (const text of texts) {
    chunk += text;
    if (chunk.length < SPOOL_CHUNK) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

/** Appends the texts to a scratch file at once, so that their transaction does not wait for a slow reader. */
export async function spooled(path: string, name: string, texts: AsyncIterable<string>): Promise<ZipEntry> {
  await appendFile(path, '', { mode: 0o600 });
  const start = (await stat(path)).size;
  await writeFile(path, gathered(texts), { flag: 'a' });
  const end = (await stat(path)).size - 1;
  return { name, compress: true, content: () => (end < start ? [] : createReadStream(path, { start, end })) };
}
