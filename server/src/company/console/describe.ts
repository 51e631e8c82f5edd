import { captionTables, ownName } from '@kladde/shared/base/naming';
import type { LoggedOperation } from '@kladde/shared/company/console/answers';
import { toWireError } from '@kladde/sync-protocol/refusal';
import { DISCARD } from '@kladde/sync-protocol/wire';
import { sql } from 'kysely';
import { rowsIn } from '../../base/database/rows';
import type { Trx } from '../../base/database/schema';
import type { View } from '../api/resource';
import { envelopeOf, type LogRow } from './log';
import { isAmong, readableTypes } from './readable';

const withheld = {
  de: 'Den Inhalt dieser Änderung zeigen Ihre Rechte nicht.',
  en: 'Your rights do not show the content of this change.',
};

export async function userNames(trx: Trx): Promise<Map<string, string>> {
  const users = await trx.selectFrom('users').select(['id', 'name']).execute();
  return new Map(users.map(({ id, name }) => [id, name]));
}

export async function captionsOf(
  { trx, sight }: View,
  roots: readonly string[],
): Promise<Map<string, string>> {
  const captions = new Map<string, string>();
  for (const table of captionTables()) {
    const inSight = await sight.among(table, roots, (root) => root);
    for (const row of await rowsIn(trx).getMany(table, inSight)) captions.set(row.id, ownName(table, row));
  }
  return captions;
}

/** Adds what a person needs to read the log: names, orders, reasons and settlements, as far as they may see them. */
export async function describe(view: View, rows: readonly LogRow[]): Promise<LoggedOperation[]> {
  const { trx, caller } = view;
  const readable = readableTypes(caller);
  const names = await userNames(trx);
  const captions = await captionsOf(
    view,
    rows.flatMap(({ root }) => root ?? []),
  );
  const settlements = await trx
    .selectFrom('settlements')
    .innerJoin('receipts', 'receipts.clientOpId', 'settlements.resolvedBy')
    .select(['settlements.id', 'resolvedBy', 'settledBy', 'settledAt', 'opType', 'root'])
    .where(sql<boolean>`settlements.id = any(${rows.map(({ id }) => id)}::uuid[])`)
    .execute();

  function settlementOf(row: LogRow): LoggedOperation['settlement'] {
    const found = settlements.find(({ id }) => id === row.id);
    if (!found) return null;
    const { id, opType, root, ...settlement } = found;
    const effect = opType !== row.opType ? 'replaced' : root === row.root ? 'applied' : 'attached';
    const settledByName = names.get(settlement.settledBy) ?? null;
    return { ...settlement, settledByName, how: opType === DISCARD ? 'discarded' : effect };
  }

  return rows.map((row) => {
    const { place, content, refusal, baseVersion, ...shown } = row;
    const { payload = null, occurredAt, resolves } = envelopeOf(row);
    const isReadable = isAmong(readable, row.opType);
    const given = refusal === null ? null : JSON.parse(refusal);
    const reason = given && (isReadable ? given : { code: given.code, phrase: withheld });
    return {
      ...shown,
      payload: isReadable ? payload : null,
      occurredAt,
      resolves: resolves ?? null,
      error: reason && toWireError(reason, caller.locale),
      userName: names.get(row.userId) ?? null,
      about: captions.get(row.root ?? '') ?? null,
      settlement: settlementOf(row),
    };
  });
}
