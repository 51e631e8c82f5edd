import { createHash } from 'node:crypto';

/** The name under which a file is stored. */
export function sha256Of(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}
