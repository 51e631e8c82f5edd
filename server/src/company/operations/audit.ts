import { tableNamed } from '@kladde/shared/base/area';
import { entityOf, SYNC_OPERATION } from '@kladde/shared/company/audit/entity';
import { changedFields } from '@kladde/sync-protocol/canonical';
import type { Write } from '@kladde/sync-protocol/layer';
import { fieldOf } from '@kladde/sync-protocol/table';
import type { AuditEntry, Receipt } from '../sync/schema';

function isAudited({ table, before, after }: Write): boolean {
  const onlyCounted = table === 'numberRanges' && before?.version === after?.version;
  return tableNamed(table)?.audited !== false && !onlyCounted;
}

export function pick(row: object | undefined, fields: readonly string[]): Record<string, unknown> | null {
  return row ? Object.fromEntries(fields.map((field) => [field, fieldOf(row, field) ?? null])) : null;
}

/** One entry for each record that an operation changed, with the changed fields before and after. */
export function auditEntriesOf(receipt: Receipt, writes: readonly Write[]): AuditEntry[] {
  const { seq, receivedAt: at, userId, deviceId, clientOpId, opType: action, status, late } = receipt;
  const changes = writes.filter(isAudited).map(({ table, id, before, after }) => {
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
