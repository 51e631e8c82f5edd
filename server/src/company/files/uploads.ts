import type { Upload } from '@kladde/shared/company/files/records';
import { rowsIn } from '../../base/database/rows';
import type { Services } from '../services';

/** An upload whose content has arrived. */
export type StoredFile = Upload & { sha256: string; size: number; mediaType: string };

export function isPresent(upload: Upload | undefined): upload is StoredFile {
  return upload?.status === 'present';
}

/** Finds an upload of any owner. The caller checks who may see it. */
export function findUpload(
  { database }: Services,
  tenantId: string,
  id: string,
): Promise<Upload | undefined> {
  return database.forTenant(tenantId, (trx) => rowsIn(trx).get('uploads', id) as Promise<Upload | undefined>);
}
