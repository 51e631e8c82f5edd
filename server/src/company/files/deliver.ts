import type { Readable } from 'node:stream';
import { isInert } from '@kladde/shared/base/files/media-types';
import contentDisposition from 'content-disposition';
import parseRange from 'range-parser';
import { downloadHeaders } from '../../base/http/security-headers';
import type { ByteRange } from '../../base/storage/storage';
import type { RouteCall } from '../api/route';

export interface Delivery {
  /** Its key in the caller's storage. */
  readonly key: string;
  readonly mediaType: string;
  readonly name: string | null;
}

function dispositionOf({ mediaType, name }: Delivery): string {
  return contentDisposition(name ?? undefined, {
    type: isInert(mediaType) ? 'inline' : 'attachment',
    fallback: name?.replace(/[^\w .()-]/g, '_') ?? false,
  });
}

/** Several ranges at once, or a header that makes no sense, are answered with the whole file. */
function wantedRange(header: string | undefined, size: number): ByteRange | 'unsatisfiable' | undefined {
  if (!header?.startsWith('bytes=')) return undefined;
  const ranges = parseRange(size, header, { combine: true });
  if (ranges === -1) return 'unsatisfiable';
  return ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined;
}

/** The answer for a stored file that the caller has been found to be allowed to read. */
export async function deliver(
  { services, caller, request, reply }: RouteCall,
  file: Delivery,
): Promise<Readable | string> {
  const size = await services.files.size(caller.tenantId, file.key);
  if (size === undefined) throw new Error(`The file ${file.key} is missing from the storage.`);
  const etag = `"${file.key}"`;
  reply.type(file.mediaType).headers({
    ...downloadHeaders,
    etag,
    // The browser asks each time, since the user may have changed or lost the right to the file.
    'cache-control': 'private, no-cache, no-transform',
    'accept-ranges': 'bytes',
    'content-disposition': dispositionOf(file),
  });

  const { 'if-none-match': known, 'if-range': resumed = etag, range: header } = request.headers;
  if (known?.includes(etag)) {
    reply.status(304);
    return '';
  }
  const range = resumed === etag ? wantedRange(header, size) : undefined;
  if (range === 'unsatisfiable') {
    reply.status(416).header('content-range', `bytes */${size}`);
    return '';
  }
  if (range) reply.status(206).header('content-range', `bytes ${range.start}-${range.end}/${size}`);
  reply.header('content-length', range ? range.end - range.start + 1 : size);
  return services.files.stream(caller.tenantId, file.key, range);
}
