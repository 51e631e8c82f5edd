import { createHash, randomBytes } from 'node:crypto';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Only a token's hash is stored, so that a copy of the database signs nobody in. */
export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
