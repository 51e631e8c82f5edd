import { enterTenant, leaveTenant } from '@kladde/server/base/database/database';
import type { Trx } from '@kladde/server/base/database/schema';
import type { Caller } from '@kladde/server/company/api/caller';
import { blockOf, rangeOf } from '@kladde/server/company/search/history-blocks';
import { indexHistory } from '@kladde/server/company/search/history-indexing';
import type { Services } from '@kladde/server/company/services';
import { extendHistory, lockHistory } from '@kladde/server/company/sync/history';
import { DAY_MS } from '@kladde/shared/base/time-units';
import { createUser } from '@kladde/shared/company/people/operations';
import { presetRoleId } from '@kladde/shared/company/people/role-presets';
import { deriveId } from '@kladde/sync-protocol/ids';
import { surnameOf } from '../business';
import { type Content, readContent, rowsOf, withoutKeys } from './catalogue';
import { namesOf, ORDERS_A_DAY, type Progress, type Staff, workOneDay } from './day-of-work';
import { type Template, templateOf } from './template';

const USUAL_ORDERS = 5000;
const TECHNICIANS = 20;
const DAYS = 5 * 365;
/** The embedded database makes no checkpoint during a transaction, and its log would fill the disk. */
const COPIES_A_CHECKPOINT = 100;

/** Of all orders, from the oldest to the newest. */
const shares: Readonly<Record<Progress, number>> = {
  settled: 0.8,
  invoiced: 0.05,
  completed: 0.05,
  open: 0.1,
};

/** A day that was really worked, and the days after it that get a copy. */
interface Period {
  readonly template: Template;
  readonly firstSeq: number;
  readonly nextSeq: number;
  readonly daysLater: readonly number[];
}

async function hireTechnicians({ runner }: Services, office: Caller, count: number): Promise<string[]> {
  const ids = Array.from({ length: count }, (_, index) => deriveId('technician', index));
  for (const id of ids)
    await runner.run(office, createUser, {
      id,
      name: `Kim ${surnameOf(id)}`,
      roleId: presetRoleId('technician'),
    });
  return ids;
}

/** Moves the history on to the start of a block and indexes it, so that the next blocks can be copied whole. */
async function beginBlock(services: Services, tenantId: string): Promise<{ seq: number; content: Content }> {
  const { seq } = await services.database.forTenant(tenantId, async (trx) => {
    const history = await lockHistory(trx);
    return extendHistory(trx, history, rangeOf(blockOf(history.seq) + 1).from);
  });
  await indexHistory(services, tenantId);
  const content = await services.database.system.transaction().execute((trx) => readContent(trx, tenantId));
  return { seq, content };
}

async function workFirstDays(services: Services, staff: Staff, size: number): Promise<Period[]> {
  const { tenantId } = staff.office;
  const today = Math.floor(services.clock.now().getTime() / DAY_MS);
  const periods: Period[] = [];
  let before = await beginBlock(services, tenantId);
  let firstDay = today - DAYS;
  for (const [index, [progress, share]] of (Object.entries(shares) as [Progress, number][]).entries()) {
    const day = { index, progress, start: Math.floor(firstDay) * DAY_MS };
    await workOneDay(services, staff, day);
    const after = await beginBlock(services, tenantId);
    const length = Math.max(Math.round((USUAL_ORDERS * size * share) / ORDERS_A_DAY), 1);
    periods.push({
      template: templateOf(before.content, after.content, namesOf(day)),
      firstSeq: before.seq,
      nextSeq: after.seq,
      daysLater: Array.from({ length }, (_, count) => Math.floor((count * share * DAYS) / length)).slice(1),
    });
    before = after;
    firstDay += share * DAYS;
  }
  return periods;
}

async function insertCopies(
  trx: Trx,
  tenantId: string,
  periods: readonly Period[],
  isEmbedded: boolean,
): Promise<void> {
  let seq = periods.at(-1)?.nextSeq ?? 0;
  let number = 0;
  for (const { template, firstSeq, nextSeq, daysLater: days } of periods) {
    for (const daysLater of days) {
      number += 1;
      for (const [table, rows] of template.rowsOf({ number, daysLater, seqLater: seq - firstSeq }))
        await rowsOf(
          trx,
          `insert into ${table} select * from json_populate_recordset(null::${table}, $1)`,
          rows,
        );
      seq += nextSeq - firstSeq;
      if (isEmbedded && number % COPIES_A_CHECKPOINT === 0) await rowsOf(trx, 'checkpoint');
    }
  }
  await enterTenant(trx, tenantId);
  const { seq: head } = await extendHistory(trx, await lockHistory(trx), seq + 1);
  await trx.updateTable('historyWords').set({ checkedSeq: head }).where('block', '=', 0).execute();
  await leaveTenant(trx);
}

/**
 * Gives a business that can invoice five years of work, which at size 1 is 5,000 orders of 20 technicians, the
 * given ones among them. Four days go through the operations, and the others are copies of their rows.
 */
export async function addHistory(services: Services, staff: Staff, size: number): Promise<void> {
  const { database, settings } = services;
  const hired = await hireTechnicians(services, staff.office, TECHNICIANS - staff.technicianIds.length);
  const periods = await workFirstDays(
    services,
    { ...staff, technicianIds: [...staff.technicianIds, ...hired] },
    size,
  );
  const tables = [...new Set(periods.flatMap(({ template }) => template.tables))];
  await database.system
    .transaction()
    .execute((trx) =>
      withoutKeys(trx, tables, () =>
        insertCopies(trx, staff.office.tenantId, periods, !settings.databaseUrl),
      ),
    );
  await rowsOf(database.system as Trx, `vacuum (analyze) ${tables}`);
}
