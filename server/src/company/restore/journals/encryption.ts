import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { JournalEntry } from '@kladde/shared/company/restore/records';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export type Heading = Pick<JournalEntry, 'id' | 'position' | 'topic' | 'subjectId'>;

function keyOf(tenantSecret: string): Buffer {
  return Buffer.from(hkdfSync('sha256', tenantSecret, '', 'kladde journal', 32));
}

/** The readable fields are authenticated too, so that no content passes for another entry's. */
function bytesOf(journal: string, { id, position, topic, subjectId }: Heading): Buffer {
  return Buffer.from(JSON.stringify([journal, id, position, topic, subjectId]));
}

export function encrypt(tenantSecret: string, journal: string, heading: Heading, text: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyOf(tenantSecret), nonce).setAAD(bytesOf(journal, heading));
  const body = Buffer.concat([cipher.update(deflateRawSync(text)), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64url');
}

/** Undefined unless this tenant's server wrote the entry just so. */
export function decrypt(tenantSecret: string, journal: string, entry: JournalEntry): string | undefined {
  const bytes = Buffer.from(entry.secretContent ?? '', 'base64url');
  const bodyStart = NONCE_BYTES + TAG_BYTES;
  if (bytes.length <= bodyStart) return undefined;
  const decipher = createDecipheriv(CIPHER, keyOf(tenantSecret), bytes.subarray(0, NONCE_BYTES))
    .setAAD(bytesOf(journal, entry))
    .setAuthTag(bytes.subarray(NONCE_BYTES, bodyStart));
  const body = decipher.update(bytes.subarray(bodyStart));
  try {
    decipher.final();
  } catch {
    return undefined;
  }
  return inflateRawSync(body).toString();
}
