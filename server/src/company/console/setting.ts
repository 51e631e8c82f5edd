import { randomUUID } from 'node:crypto';
import { recordName } from '@kladde/shared/base/naming';
import type { Setting } from '@kladde/shared/company/sync/settling/assess';
import type { Row, RowKey } from '@kladde/sync-protocol/table';
import { rowsIn } from '../../base/database/rows';
import type { View } from '../api/resource';
import { subjectIn } from '../operations/submission';
import { rootOf, visibleRow } from '../sync/visibility';
import { envelopeOf, type LogRow } from './log';

/** Of a removed record, only the audit entry of its removal still knows the name. */
async function removedRow({ trx }: View, id: string): Promise<Row | undefined> {
  const last = await trx
    .selectFrom('auditEntries')
    .select(['before', 'after'])
    .where('entityId', '=', id)
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.before && !last.after ? { ...last.before, id, version: 0 } : undefined;
}

async function nameOfSubject(view: View, { table, id }: RowKey): Promise<Setting['former']> {
  const { trx, sight, caller } = view;
  const known = (await rowsIn(trx).get(table, id)) ?? (await removedRow(view, id));
  const [row] = known && rootOf(table, known) ? await sight.rows(table, [known]) : [];
  return row
    ? { name: await recordName(rowsIn(trx), table, row, caller.locale), root: rootOf(table, row) }
    : undefined;
}

/** In the console, an operation is tried in its author's name and with the reader's rights. */
export async function settingFor(view: View, row: LogRow): Promise<Setting> {
  const { trx, caller, sight, now } = view;
  const scope = await sight.scope();
  const subject = subjectIn(envelopeOf(row));
  return {
    rows: rowsIn(trx),
    actor: { ...caller, id: row.userId },
    rewriter: caller,
    locale: caller.locale,
    deviceId: null,
    now,
    newId: randomUUID(),
    former: subject && (await nameOfSubject(view, subject)),
    sees: (table, found) => visibleRow(scope, table, found) !== undefined,
  };
}
