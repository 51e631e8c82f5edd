import type { Readable } from 'node:stream';

const TENANT_AND_KEY = /^[0-9a-f-]{36}\/[0-9a-f]{64}(\.[a-z]+)?$/;

/** A file's path is the same in a folder and in a bucket, so that one can be copied to the other. */
export function placeOf(tenantId: string, key: string): string {
  if (!TENANT_AND_KEY.test(`${tenantId}/${key}`)) throw new Error(`${tenantId}/${key} is no file's key.`);
  return `${tenantId}/${key.slice(0, 2)}/${key}`;
}

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

/**
 * Holds each tenant's files. A key is the SHA-256 of the content, or that of the original and the name of
 * a variant, so what a key stands for never changes.
 */
export interface FileStorage {
  /** When it resolves, the file outlasts a power cut. Until then, no reader sees any of it. */
  put(tenantId: string, key: string, content: Uint8Array | Readable): Promise<void>;
  read(tenantId: string, key: string): Promise<Buffer>;
  stream(tenantId: string, key: string, range?: ByteRange): Promise<Readable>;
  /** Does nothing if there is no such file. */
  remove(tenantId: string, key: string): Promise<void>;
  /** Undefined if there is no such file. */
  size(tenantId: string, key: string): Promise<number | undefined>;
}
