import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { ReadableStream } from 'node:stream/web';
import pLimit from 'p-limit';
import { StartupError } from '../startup-error';
import { createS3Client, errorCodeOf, type S3Client, type S3Settings } from './s3-client';
import { type ByteRange, type FileStorage, placeOf } from './storage';

/** A file is sent in one piece from memory, so that S3 has either all of it or nothing. */
const PUTS_AT_ONCE = 4;

/** Asks for an object that is not there. S3 reports it as missing only if the bucket exists and accepts the credentials. */
async function requireBucket(request: S3Client): Promise<void> {
  try {
    const answer = await request('no-such-file', { method: 'GET', mayBeMissing: true });
    const code = await errorCodeOf(answer);
    if (code !== 'NoSuchKey') throw new Error(`S3 answered ${answer.status} ${code}.`);
  } catch (cause) {
    const names = 'S3_URL, S3_REGION, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY';
    throw new StartupError(`Cannot use the bucket (${names}). ${(cause as Error).message}`, { cause });
  }
}

export async function openS3Storage(bucketUrl: string, settings: S3Settings): Promise<FileStorage> {
  const request = createS3Client(bucketUrl, settings);
  await requireBucket(request);
  const inTurn = pLimit(PUTS_AT_ONCE);

  async function stream(tenantId: string, key: string, range?: ByteRange): Promise<Readable> {
    const headers: Record<string, string> = range ? { range: `bytes=${range.start}-${range.end}` } : {};
    const { body } = await request(placeOf(tenantId, key), { method: 'GET', headers });
    return body ? Readable.fromWeb(body as ReadableStream) : Readable.from([]);
  }

  return {
    stream,
    read: async (tenantId, key) => buffer(await stream(tenantId, key)),
    put: (tenantId, key, content) =>
      inTurn(async () => {
        const body = content instanceof Uint8Array ? content : await buffer(content);
        await (await request(placeOf(tenantId, key), { method: 'PUT', body })).text();
      }),
    async remove(tenantId, key) {
      await (await request(placeOf(tenantId, key), { method: 'DELETE', mayBeMissing: true })).text();
    },
    async size(tenantId, key) {
      const { ok, headers } = await request(placeOf(tenantId, key), { method: 'HEAD', mayBeMissing: true });
      return ok ? Number(headers.get('content-length')) : undefined;
    },
  };
}
