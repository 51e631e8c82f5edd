import { tables } from '@kladde/shared/base/area';
import { rights } from '@kladde/shared/base/rights';
import { planRepeat, type Repeat, repeatErasure } from '@kladde/shared/company/privacy/operations';
import type { Plan } from '@kladde/shared/company/privacy/plan';
import { changedFields } from '@kladde/sync-protocol/canonical';
import { readerOf } from '@kladde/sync-protocol/transaction';
import { sql } from 'kysely';
import type { Trx } from '../../base/database/schema';
import { systemCallerFor } from '../api/system-caller';
import { Ledger } from '../operations/ledger';
import { carryOutErasure } from '../privacy/erase';
import { forgetLostRecords } from '../privacy/history';
import type { RestoreServices } from './journals/reapply';
import type { Erasure } from './schema';

const tableOf = { customer: 'customers', contact: 'contacts', user: 'users' } as const;

/** A customer may have come back after the erasure. Those orders are no part of it, unless an erased plan made them. */
async function ordersSince(trx: Trx, { id, erasedAt }: Erasure): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from work_orders, lateral (
      select occurred_at, op_type from receipts where root = work_orders.id order by seq limit 1
    ) as first
    where customer_id = ${id} and occurred_at > ${erasedAt} and op_type not like 'maintenancePlan.%'
  `.execute(trx);
  return rows.map((order) => order.id);
}

function changesAnything({ steps }: Plan): boolean {
  return steps.some(({ row, patch }) => !patch || changedFields(row, { ...row, ...patch }).length > 0);
}

async function repeat(
  services: RestoreServices,
  trx: Trx,
  tenantId: string,
  erasure: Erasure,
): Promise<void> {
  const ledger = await Ledger.open(trx, services.jobs.canRun);
  const tx = readerOf(tables, ledger.rows);
  const { kind, id } = erasure;
  const person = await tx[tableOf[kind]].get(id);
  if (!person) return forgetLostRecords(trx, id, [id]);
  if ('active' in person && person.active) return;

  const payload: Repeat = { kind, id, laterOrderIds: await ordersSince(trx, erasure) };
  const caller = { ...systemCallerFor(tenantId, erasure.erasedBy), rights };
  const now = services.clock.now().toISOString();
  const plan = await planRepeat(tx, payload, { actor: caller, now });
  if (!changesAnything(plan)) return forgetLostRecords(trx, id, plan.roots);
  await carryOutErasure(services, trx, ledger, { caller, operation: repeatErasure, payload, plan }, now);
}

/** Devices bring back what was recorded before an erasure, so it is made again after each of them. */
export async function repeatErasures(services: RestoreServices, tenantId: string): Promise<void> {
  const { database, jobs } = services;
  const erasures = await database.forTenant(tenantId, (trx) =>
    trx.selectFrom('repeatedErasures').selectAll().orderBy('erasedAt').execute(),
  );
  for (const erasure of erasures)
    await database.forTenant(tenantId, (trx) => repeat(services, trx, tenantId, erasure));
  if (erasures.length > 0) jobs.wake();
}
