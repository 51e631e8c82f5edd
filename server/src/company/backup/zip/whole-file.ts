import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { StartupError } from '../../../base/startup-error';
import { flushFile, flushFolder } from '../../../base/storage/flush';

export const PARTIAL = '.partial';

/** The file gets its name only once it is written, checked and on the disk. Only its owner may read it. */
export async function writeWholeFile<Result>(
  path: string,
  write: (out: Writable) => Promise<void>,
  check?: (draft: string) => Promise<Result>,
): Promise<Result | undefined> {
  const existing = await stat(path).catch(() => undefined);
  if (existing && !existing.isFile())
    throw new StartupError(`${path} is not a file. Name the file to write.`);
  const draft = `${path}.${randomUUID().slice(0, 8)}${PARTIAL}`;
  const out = createWriteStream(draft, { mode: 0o600, flags: 'wx' });
  try {
    await once(out, 'open');
    // `write` reports a failure, but may not be listening yet when it happens.
    const ending = finished(out).catch((error: unknown) => error);
    await write(out);
    await ending;
    await flushFile(draft);
    const result = await check?.(draft);
    await rename(draft, path);
    await flushFolder(dirname(path));
    return result;
  } catch (cause) {
    const isOfSystem = cause instanceof Error && 'syscall' in cause;
    throw isOfSystem ? new StartupError(`Cannot write ${path}. ${cause.message}`, { cause }) : cause;
  } finally {
    out.destroy();
    await rm(draft, { force: true });
  }
}
