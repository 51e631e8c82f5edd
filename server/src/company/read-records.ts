import { tables } from '@kladde/shared/base/area';
import type { Reader } from '@kladde/shared/base/define-operation';
import { readerOf } from '@kladde/sync-protocol/transaction';
import { rowsIn } from '../base/database/rows';
import type { Services } from './services';

/** Reads one state of a tenant's records, whoever may see them. */
export function readRecords<Result>(
  { database }: Services,
  tenantId: string,
  read: (tx: Reader) => Promise<Result>,
): Promise<Result> {
  return database.forTenant(tenantId, (trx) => read(readerOf(tables, rowsIn(trx))), { snapshot: true });
}
