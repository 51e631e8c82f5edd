import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { ReadableStream } from 'node:stream/web';
import { all, type Element, parseXml } from '@kladde/shared/base/formats/xml';
import { Outage } from '../../../base/outage';
import { createS3Client, errorCodeOf, type S3Client, type S3Settings } from '../../../base/storage/s3-client';
import type { Place } from './place';

interface Bucket {
  readonly request: S3Client;
  /** Of all our keys. It is empty, or ends with a slash. */
  readonly prefix: string;
}

const textAt = (element: Element, path: string): string =>
  all(element, path)[0]?.content.join('').trim() ?? '';

/** Gives S3's error code if it has no such bucket. */
async function listPage({ request }: Bucket, query: Record<string, string>): Promise<Element | string> {
  const pairs = Object.entries(query).map(([name, value]) => `&${name}=${encodeURIComponent(value)}`);
  const answer = await request(`?list-type=2${pairs.join('')}`, { method: 'GET', mayBeMissing: true });
  if (!answer.ok) return errorCodeOf(answer);
  const text = await answer.text();
  return text.includes('<ListBucketResult') ? parseXml(text) : 'without a list';
}

/** An address does not say whether the bucket is the first part of its path or of its host, so S3 is asked. */
async function findBucket(url: string, settings: S3Settings): Promise<Bucket> {
  const { origin, pathname } = new URL(url);
  const parts = pathname.split('/').filter(Boolean);
  const refusals: string[] = [];
  for (const depth of parts.length > 0 ? [1, 0] : [0]) {
    const folders = parts.slice(depth).map((part) => `${decodeURIComponent(part)}/`);
    const bucketUrl = [origin, ...parts.slice(0, depth)].join('/');
    const bucket = { request: createS3Client(bucketUrl, settings), prefix: folders.join('') };
    const page = await listPage(bucket, { prefix: bucket.prefix, 'max-keys': '1' });
    if (typeof page === 'string') refusals.push(page);
    else if (depth === 0 || textAt(page, 'Name') === parts[0]) return bucket;
  }
  throw new Outage('storage_unavailable', `There is no bucket at ${url}. S3 answered ${refusals[0]}.`);
}

export async function bucketPlace(url: string, settings: S3Settings): Promise<Place> {
  const bucket = await findBucket(url, settings);
  const request = createS3Client(url.replace(/\/+$/, ''), settings);
  return {
    location: url,
    async put(name, content) {
      await (await request(name, { method: 'PUT', body: await buffer(Readable.from(content)) })).text();
    },
    async open(name) {
      const { ok, body } = await request(name, { method: 'GET', mayBeMissing: true });
      if (ok) return body ? Readable.fromWeb(body as ReadableStream) : Readable.from([]);
      await body?.cancel();
      return undefined;
    },
    async list(folder) {
      const sizes = new Map<string, number>();
      const prefix = `${bucket.prefix}${folder}/`;
      let token = '';
      do {
        const page = await listPage(bucket, token ? { prefix, 'continuation-token': token } : { prefix });
        if (typeof page === 'string') throw new Outage('storage_unavailable', `S3 answered ${page}.`);
        for (const object of all(page, 'Contents'))
          sizes.set(textAt(object, 'Key').slice(bucket.prefix.length), Number(textAt(object, 'Size')));
        token = textAt(page, 'NextContinuationToken');
      } while (token);
      return sizes;
    },
    async remove(names) {
      for (const name of names) await (await request(name, { method: 'DELETE', mayBeMissing: true })).text();
    },
  };
}
