// Receipts and audit entries can only be appended to by a tenant. This is the one place that changes them.

import { tables } from '@kladde/shared/base/area';
import { targetOf } from '@kladde/shared/base/references/lookup';
import { entityOf } from '@kladde/shared/company/audit/entity';
import { declared, declaredTables } from '@kladde/shared/company/privacy/declared';
import type { Plan } from '@kladde/shared/company/privacy/plan';
import type { Person } from '@kladde/shared/company/privacy/preview';
import { entryOf } from '@kladde/sync-protocol/maps';
import { type RawBuilder, sql } from 'kysely';
import { enterTenant, leaveTenant, type Trx } from '../../base/database/database';
import { logOf } from '../console/log';
import { journals } from '../restore/journals/module-journals';

const UUID = '[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}';

interface Target {
  readonly entity: string;
  readonly id: string;
  /** Null for all of them. */
  readonly fields: readonly string[] | null;
}

function namesAny(column: string, ids: readonly string[]): RawBuilder<boolean> {
  return sql`exists (
    select from regexp_matches(lower(${sql.ref(column)}), ${UUID}::text, 'g') as found
    where found[1] = any(${ids}::text[])
  )`;
}

function quotesAny(column: string, texts: readonly string[]): RawBuilder<boolean> {
  const quoted = texts.map((text) => JSON.stringify(text));
  return sql`exists (select from unnest(${quoted}::text[]) as quoted where strpos(${sql.ref(column)}, quoted) > 0)`;
}

/** The records that are the person's own. Others, such as an order with them as its contact, only lose a field. */
function ownIds({ roots, steps }: Plan): string[] {
  return [...roots, ...steps.filter(({ patch }) => !patch).map(({ row }) => row.id)];
}

/** Changes that still wait for a person's decision. Erasing would take their content from under them. */
export async function countUnsettled(trx: Trx, plan: Plan): Promise<number> {
  const { log } = await logOf(trx);
  const open = await log
    .clearSelect()
    .select(sql<number>`count(*)`.as('count'))
    .where('open', '=', true)
    .where(
      sql<boolean>`(user_id = ${plan.person.id} or root = any(${plan.roots}::uuid[])
        or ${namesAny('content', ownIds(plan))} or ${quotesAny('content', plan.traces)})`,
    )
    .executeTakeFirstOrThrow();
  return open.count;
}

/** Rows that were deleted in the ordinary way, such as an earlier contact. The feed remembers where they lay. */
async function removedEarlier(trx: Trx, roots: readonly string[]): Promise<Target[]> {
  const isUnder = sql<boolean>`root = any(${roots}::uuid[])`;
  const collections = await trx.selectFrom('feed').select('collection').distinct().where(isUnder).execute();
  const kept = declaredTables('keptHistory');
  const targets: Target[][] = [];
  for (const { collection } of collections.filter(({ collection }) => !kept.includes(collection))) {
    const { rows } = await sql<{ id: string }>`
      select record_id as id from feed where ${isUnder} and collection = ${collection}
      and not exists (select from ${sql.table(collection)} as held where held.id = feed.record_id)
    `.execute(trx);
    targets.push(rows.map(({ id }) => ({ entity: entityOf(collection), id, fields: null })));
  }
  return targets.flat();
}

/** The rows that go with the person themselves, as their absences do, even if they were deleted earlier. */
async function onceUnder(trx: Trx, { kind, id }: Person): Promise<Target[]> {
  const targets: Target[][] = [];
  for (const [table, { personal, audited }] of Object.entries(tables)) {
    const field = !personal?.blank && audited !== false && personal?.under;
    if (!field || targetOf(table, field) !== declared('people')[kind]) continue;
    const entity = entityOf(table);
    const { rows } = await sql<{ id: string }>`
      select distinct entity_id as id from audit_entries
      where entity = ${entity} and after->>${sql.lit(field)} = ${id}
    `.execute(trx);
    targets.push(rows.map((row) => ({ entity, id: row.id, fields: null })));
  }
  return targets.flat();
}

/** The entries stay, and still say who changed which record and when. Gives the operations that they stem from. */
async function blankAudit(trx: Trx, tenantId: string, targets: readonly Target[]): Promise<string[]> {
  const alike = new Map<string, Target[]>();
  for (const target of targets) entryOf(alike, `${target.entity} ${target.fields}`, () => []).push(target);
  const operations: string[][] = [];
  for (const group of alike.values()) {
    const [{ entity, fields } = { entity: '', fields: null }] = group;
    const without = (column: string): RawBuilder<unknown> =>
      fields
        ? sql`${sql.ref(column)} - ${fields}::text[]`
        : sql`case when ${sql.ref(column)} is not null then '{}'::jsonb end`;
    const { rows } = await sql<{ clientOpId: string }>`
      update audit_entries set before = ${without('before')}, after = ${without('after')}
      where tenant_id = ${tenantId} and entity = ${entity} and entity_id = any(${group.map(({ id }) => id)}::uuid[])
        and (before is distinct from ${without('before')} or after is distinct from ${without('after')})
      returning client_op_id
    `.execute(trx);
    operations.push(rows.map(({ clientOpId }) => clientOpId));
  }
  return operations.flat();
}

/** The fingerprint stays, so a device that sends such an operation again gets its old answer and changes nothing. */
async function blankReceipts(trx: Trx, tenantId: string, isAffected: RawBuilder<boolean>): Promise<void> {
  const receipts = trx.updateTable('receipts').where('tenantId', '=', tenantId);
  const blanked = await receipts
    .set({ payload: '{}' })
    .where('payload', '!=', '{}')
    .where(isAffected)
    .returning(['clientOpId', 'refusal'])
    .execute();
  for (const { clientOpId, refusal } of blanked) {
    if (refusal === null) continue;
    const { code, phrase } = JSON.parse(refusal);
    await receipts
      .set({ refusal: JSON.stringify({ code, phrase }) })
      .where('clientOpId', '=', clientOpId)
      .execute();
  }
}

/** What devices have reported of the person after a restore. Journal entries name them by their id alone. */
export async function forgetLostRecords(trx: Trx, personId: string, ids: readonly string[]): Promise<void> {
  await trx
    .deleteFrom('lostRecords')
    .where('collection', 'not in', journals())
    .where(sql<boolean>`(record_id = ${personId} or ${namesAny('record', ids)})`)
    .execute();
}

/** For after the plan's writes have been stored, so that their own audit entries are among those cleaned. */
export async function cleanHistory(trx: Trx, tenantId: string, plan: Plan): Promise<void> {
  const { person } = plan;
  const earlier = [...(await removedEarlier(trx, plan.roots)), ...(await onceUnder(trx, person))];
  const planned = plan.steps.map(({ table, row, patch }) => ({
    entity: entityOf(table),
    id: row.id,
    fields: patch ? Object.keys(patch) : null,
  }));
  const ids = [...ownIds(plan), ...earlier.map(({ id }) => id)];
  await forgetLostRecords(trx, person.id, ids);
  await trx.deleteFrom('historyWords').execute();

  await leaveTenant(trx);
  const operations = await blankAudit(trx, tenantId, [...planned, ...earlier]);
  await blankReceipts(
    trx,
    tenantId,
    sql`(client_op_id = any(${operations}::uuid[]) or root = any(${plan.roots}::uuid[]) or ${namesAny('payload', ids)}
      or ${quotesAny('payload', plan.traces)} or ${quotesAny('refusal', plan.traces)})`,
  );
  await enterTenant(trx, tenantId);
}
