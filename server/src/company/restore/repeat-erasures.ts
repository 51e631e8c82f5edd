import { tables } from '@kladde/shared/base/area';
import { defineExtensionPoint } from '@kladde/shared/base/extension-point';
import { rights } from '@kladde/shared/base/rights';
import { declared } from '@kladde/shared/company/privacy/declared';
import { planErasure, repeatErasure } from '@kladde/shared/company/privacy/operations';
import type { Plan } from '@kladde/shared/company/privacy/plan';
import { changedFields } from '@kladde/sync-protocol/canonical';
import { readerOf } from '@kladde/sync-protocol/transaction';
import type { Trx } from '../../base/database/schema';
import { systemCallerFor } from '../api/system-caller';
import { Ledger } from '../operations/ledger';
import { carryOutErasure } from '../privacy/erase';
import { forgetLostRecords } from '../privacy/history';
import type { RestoreServices } from './journals/reapply';
import type { Erasure } from './schema';

/** Each gives the records that were made for a person who came back after their erasure. They are no part of it. */
export const madeAfterErasure = defineExtensionPoint<(trx: Trx, erasure: Erasure) => Promise<string[]>>();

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
  const table = declared('people')[kind];
  const person = table && (await tx[table].get(id));
  if (!person) return forgetLostRecords(trx, id, [id]);
  if ('active' in person && person.active) return;

  const laterIds: string[] = [];
  for (const find of madeAfterErasure.all()) laterIds.push(...(await find(trx, erasure)));
  const payload = { kind, id, laterIds };
  const caller = { ...systemCallerFor(tenantId, erasure.erasedBy), rights };
  const now = services.clock.now().toISOString();
  const plan = await planErasure(tx, { kind, id }, { actor: caller, now, laterIds });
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
