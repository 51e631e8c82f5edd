import { randomUUID } from 'node:crypto';
import { tables } from '@kladde/shared/base/area';
import { declared } from '@kladde/shared/company/privacy/declared';
import {
  erasePerson,
  planErasure,
  type repeatErasure,
  requireNoObstacle,
} from '@kladde/shared/company/privacy/operations';
import type { Plan } from '@kladde/shared/company/privacy/plan';
import type { ErasurePreview, Person } from '@kladde/shared/company/privacy/preview';
import { readerOf } from '@kladde/sync-protocol/transaction';
import { sql } from 'kysely';
import { rowsIn } from '../../base/database/rows';
import type { Trx } from '../../base/database/schema';
import type { Caller } from '../api/caller';
import { namedKeys } from '../files/discard';
import { decide } from '../operations/decide';
import { Ledger } from '../operations/ledger';
import { emptyEntriesAbout, journalErasure } from '../restore/journals/journal';
import type { Services } from '../services';
import { cleanHistory, countUnsettled } from './history';
import { findMentions } from './mentions';
import { REMOVE_FILES_JOB } from './remove-files';

async function planIn(trx: Trx, actor: Caller, person: Person, now: string): Promise<Plan> {
  const plan = await planErasure(readerOf(tables, rowsIn(trx)), person, { actor, now });
  plan.block('unsettled', await countUnsettled(trx, plan));
  return plan;
}

async function previewOf(trx: Trx, plan: Plan): Promise<ErasurePreview> {
  const { name, goes, stays, obstacles } = plan;
  return { name, goes, stays, obstacles, mentions: await findMentions(trx, plan) };
}

export function previewErasure(
  { database, clock }: Services,
  caller: Caller,
  person: Person,
): Promise<ErasurePreview> {
  return database.forTenant(
    caller.tenantId,
    async (trx) => previewOf(trx, await planIn(trx, caller, person, clock.now().toISOString())),
    { snapshot: true },
  );
}

/** A revoked device wipes its copy of the business when it next calls. */
async function forgetDevices(trx: Trx, userId: string, now: string): Promise<void> {
  await trx
    .updateTable('devices')
    .set({ userAgent: '', revokedAt: sql`coalesce(revoked_at, ${now})` })
    .where('userId', '=', userId)
    .execute();
}

interface Planned {
  readonly caller: Caller;
  readonly operation: typeof erasePerson | typeof repeatErasure;
  readonly payload: Person;
  readonly plan: Plan;
}

/** Records and history change in one transaction. Devices pull it like any change. */
export async function carryOutErasure(
  { jobs }: Pick<Services, 'jobs'>,
  trx: Trx,
  ledger: Ledger,
  { caller, operation, payload, plan }: Planned,
  now: string,
): Promise<void> {
  const { tenantId } = caller;
  const keysBefore = await namedKeys(trx);
  const envelope = { clientOpId: randomUUID(), opType: operation.type, baseVersion: null, occurredAt: now };
  await decide(ledger, { caller, envelope: { ...envelope, payload }, deviceId: null }, now);
  await emptyEntriesAbout(ledger, payload.id);
  await ledger.store();
  await cleanHistory(trx, tenantId, plan);
  if (payload.kind === 'user') await forgetDevices(trx, payload.id, now);

  const keysAfter = await namedKeys(trx);
  const keys = [...keysBefore].filter((key) => !keysAfter.has(key)).join(' ');
  await jobs.enqueue(trx, tenantId, [
    ...ledger.jobs,
    ...(keys ? [{ name: REMOVE_FILES_JOB, data: { keys } }] : []),
  ]);
}

/** Gives what was done. */
export async function erase(services: Services, caller: Caller, person: Person): Promise<ErasurePreview> {
  const { database, jobs, clock } = services;
  const now = clock.now().toISOString();
  const done = await database.forTenant(caller.tenantId, async (trx) => {
    const ledger = await Ledger.open(trx, jobs.canRun);
    const plan = await planIn(trx, caller, person, now);
    requireNoObstacle(plan.obstacles);
    const preview = await previewOf(trx, plan);
    // A restore may also undo the merge of a person's duplicates.
    const duplicates = plan.steps
      .filter(({ table }) => table === declared('people')[person.kind])
      .map(({ row }) => row.id);
    for (const id of new Set([person.id, ...duplicates]))
      journalErasure(ledger, { kind: person.kind, id, erasedBy: caller.id, erasedAt: now });
    await carryOutErasure(
      services,
      trx,
      ledger,
      { caller, operation: erasePerson, payload: person, plan },
      now,
    );
    return preview;
  });
  jobs.wake();
  return done;
}
