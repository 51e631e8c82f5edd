import { subtle } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { Outage } from '../outage';
import type { Settings } from '../settings';

/** Before the second and the third try. */
const PAUSES_MS = [100, 500];
const ANSWER_LIMIT_MS = 20_000;
/** The slowest upload that still gets through: 250 kB a second. */
const BYTES_PER_MS = 250;
const INSUFFICIENT_STORAGE = 507;

export type S3Settings = Pick<Settings, 's3Region' | 's3AccessKeyId' | 's3SecretAccessKey'>;

interface S3Request {
  readonly method: 'GET' | 'HEAD' | 'PUT' | 'DELETE';
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: Uint8Array;
  /** A 404 is an answer, and no failure. */
  readonly mayBeMissing?: boolean;
}

export type S3Client = (path: string, request: S3Request) => Promise<Response>;

/** The rest of an error document can repeat the signed request. */
export async function errorCodeOf(response: Response): Promise<string> {
  return /<Code>([\w.]+)<\/Code>/.exec(await response.text())?.[1] ?? response.statusText;
}

function unreachable(cause: Error): Outage {
  const reason = cause.cause instanceof AggregateError ? cause.cause.errors[0] : (cause.cause ?? cause);
  return new Outage('storage_unavailable', `S3 cannot be reached. ${reason}`, { cause });
}

async function failureOf(response: Response): Promise<Outage> {
  const reason = response.status === INSUFFICIENT_STORAGE ? 'disk_full' : 'storage_unavailable';
  return new Outage(reason, `S3 answered ${response.status} ${await errorCodeOf(response)}.`);
}

/** Signs and sends requests below a bucket's address. Each may be repeated, since what a key stands for never changes. */
export function createS3Client(bucketUrl: string, settings: S3Settings): S3Client {
  const {
    s3Region: region,
    s3AccessKeyId: accessKeyId = '',
    s3SecretAccessKey: secretAccessKey = '',
  } = settings;
  const signer = new AwsClient({ service: 's3', region, accessKeyId, secretAccessKey });

  async function send(path: string, { method, headers, body }: S3Request): Promise<Response> {
    const url = `${bucketUrl}/${path}`;
    // With the hash among the signed headers, S3 refuses content that changed on its way.
    const hash = Buffer.from(await subtle.digest('SHA-256', body ?? new Uint8Array()));
    const signed = await signer.sign(url, {
      method,
      headers: { ...headers, 'x-amz-content-sha256': hash.toString('hex') },
    });
    // Sizes and ranges are those of the stored bytes.
    signed.headers.set('accept-encoding', 'identity');
    // Only until the answer begins: a download goes at its reader's pace.
    const late = new AbortController();
    const limit = ANSWER_LIMIT_MS + (body?.length ?? 0) / BYTES_PER_MS;
    const timer = setTimeout(() => late.abort(new Error('It did not answer in time.')), limit);
    const init = { method, headers: signed.headers, redirect: 'manual', signal: late.signal } as const;
    return fetch(url, { ...init, body: (body ?? null) as Uint8Array<ArrayBuffer> | null }).finally(() =>
      clearTimeout(timer),
    );
  }

  return async (path, request) => {
    for (let tries = 0; ; tries++) {
      const answer = await send(path, request).catch(unreachable);
      const isLost = answer instanceof Outage;
      if (!isLost && (answer.ok || (answer.status === 404 && request.mayBeMissing))) return answer;
      const failure = isLost ? answer : await failureOf(answer);
      const mayPass = isLost || answer.status === 429 || answer.status >= 500;
      if (!mayPass || tries === PAUSES_MS.length) throw failure;
      await sleep(PAUSES_MS[tries]);
    }
  };
}
