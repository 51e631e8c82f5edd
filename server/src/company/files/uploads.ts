import type { Upload } from '@kladde/shared/company/files/records';
import { rowsIn } from '../../base/database/rows';
import type { Services } from '../services';

/** An upload whose content has arrived. */
export type StoredFile = Upload & { sha256: string; size: number; mediaType: string };

export function isPresent(upload: Upload | undefined): upload is StoredFile {
  return upload?.status === 'present';
}

/** Whoever owns it: the caller decides who may learn of it. */
export function findUpload(
  { database }: Services,
  tenantId: string,
  id: string,
): Promise<Upload | undefined> {
  return database.forTenant(tenantId, (trx) => rowsIn(trx).get('uploads', id) as Promise<Upload | undefined>);
}
