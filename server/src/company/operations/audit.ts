import type { TableName } from '@kladde/shared/base/tables';
import { changedFields } from '@kladde/sync-protocol/canonical';
import type { Write } from '@kladde/sync-protocol/layer';
import { entryOf, fieldOf } from '@kladde/sync-protocol/table';
import { snakeCase } from '../../base/database/insert-all';
import type { AuditEntry, Receipt } from '../sync/schema';

/** The label of the entry that each operation from a device gets, whatever its result. */
export const SYNC_OPERATION = 'sync_operation';

/** Tables that only mirror what other entries already tell. */
const bookkeeping: readonly string[] = [
  'accessJournal',
  'attachments',
  'billingJournal',
  'datevBookings',
  'datevDebtors',
  'invoiceOriginals',
  'issuedNumbers',
  'notifications',
  'policySnapshots',
  'siteEvents',
  'timerEvents',
] satisfies TableName[];

const entities = new Map<string, string>();

/** `timeEntries` is `time_entry`. */
export function entityOf(table: string): string {
  return entryOf(entities, table, () => snakeCase(table).replace(/ies$/, 'y').replace(/s$/, ''));
}

function isWorthTelling({ table, before, after }: Write): boolean {
  const onlyCounted = table === 'numberRanges' && before?.version === after?.version;
  return !bookkeeping.includes(table) && !onlyCounted;
}

export function pick(row: object | undefined, fields: readonly string[]): Record<string, unknown> | null {
  return row ? Object.fromEntries(fields.map((field) => [field, fieldOf(row, field) ?? null])) : null;
}

/** One entry for each record that an operation changed, with the changed fields before and after. */
export function auditEntriesOf(receipt: Receipt, writes: readonly Write[]): AuditEntry[] {
  const { seq, receivedAt: at, userId, deviceId, clientOpId, opType: action, status, late } = receipt;
  const changes = writes.filter(isWorthTelling).map(({ table, id, before, after }) => {
    const fields = changedFields(before, after).filter((field) => field !== 'id');
    return {
      entity: entityOf(table),
      entityId: id,
      before: pick(before, fields),
      after: pick(after, fields),
    };
  });
  const arrival = { entity: SYNC_OPERATION, entityId: clientOpId, before: null, after: { status, late } };
  // The spread comes last: fields that follow one are added on a slow path, which took a tenth of a write.
  return [...(deviceId ? [arrival] : []), ...changes].map((change, ordinal) => ({
    seq,
    ordinal,
    at,
    userId,
    deviceId,
    clientOpId,
    action,
    ...change,
  }));
}
