import { randomUUID } from 'node:crypto';
import type { Caller } from '@kladde/server/company/api/caller';
import { Runner } from '@kladde/server/company/operations/runner';
import { readRecords } from '@kladde/server/company/read-records';
import type { Services } from '@kladde/server/company/services';
import { HOUR_MS } from '@kladde/shared/base/time-units';
import { deriveId } from '@kladde/sync-protocol/ids';
import type { Change } from '../api';
import { customerChanges, orderChanges, surnameOf } from '../business';

export const ORDERS_A_DAY = 40;
const CUSTOMERS_A_DAY = 16;
const ORDERS_OF_REGULAR = 2;
/** An order has five hours of entered time, and one by the timer. */
const HOURS_AN_ORDER = 6;

/** How far the orders of a day have come. Those that are `settled` are paid, closed and exported for DATEV. */
export type Progress = 'settled' | 'invoiced' | 'completed' | 'open';

export interface Staff {
  readonly office: Caller;
  readonly technicianIds: readonly string[];
  /** The customer who has every twentieth order, all at one site. */
  readonly regular: { readonly customerId: string; readonly siteId: string };
}

export interface DayOfWork {
  /** Tells its records from those of other days. */
  readonly index: number;
  /** Midnight UTC. */
  readonly start: number;
  readonly progress: Progress;
}

type TimedChange = Change & { readonly occurredAt?: string };

function customerKeys({ index }: DayOfWork): number[] {
  return Array.from({ length: CUSTOMERS_A_DAY }, (_, count) => index * CUSTOMERS_A_DAY + count);
}

/** The words that name the day's customers and their streets. */
export function namesOf(day: DayOfWork): string[] {
  return customerKeys(day).flatMap((key) => [surnameOf(key), surnameOf(`street ${key}`)]);
}

function* customers(day: DayOfWork): Generator<Change> {
  for (const key of customerKeys(day)) {
    const street = `${surnameOf(`street ${key}`)}weg ${key + 1}`;
    const address = { street, postalCode: String(34100 + key), city: 'Kassel' };
    for (const { opType, payload } of customerChanges(key))
      yield {
        opType,
        payload: { ...Object(payload), address, ...(opType === 'site.create' && { name: street }) },
      };
  }
}

function* work(day: DayOfWork, orderIds: readonly string[], staff: Staff): Generator<TimedChange> {
  const { technicianIds, regular } = staff;
  for (const [count, id] of orderIds.entries()) {
    const userId = technicianIds[count % technicianIds.length] ?? '';
    const start = day.start + (5 + Math.floor(count / technicianIds.length) * HOURS_AN_ORDER) * HOUR_MS;
    const at = (hours: number): string => new Date(start + hours * HOUR_MS).toISOString();
    const customer = customerKeys(day)[count % CUSTOMERS_A_DAY] ?? 0;
    for (const { opType, payload } of orderChanges(
      { id, technicianId: userId, isOpen: true },
      customer,
      start,
    )) {
      const place = opType === 'workOrder.create' && count < ORDERS_OF_REGULAR && regular;
      yield { opType, payload: { ...Object(payload), ...place }, occurredAt: at(0) };
    }
    const session = { id: deriveId('session', id), workOrderId: id, userId, kind: 'work' };
    yield { opType: 'session.start', payload: session, occurredAt: at(HOURS_AN_ORDER - 1) };
    yield { opType: 'session.stop', payload: { id: session.id }, occurredAt: at(HOURS_AN_ORDER) };
    yield {
      opType: 'report.create',
      payload: { id: deriveId('report', id), workOrderId: id, kind: 'daily' },
    };
  }
}

/** Makes the customers and orders of one day through the real operations, as if it were that day's evening. */
export async function workOneDay(services: Services, staff: Staff, day: DayOfWork): Promise<void> {
  const { database, log, jobs } = services;
  const { office: caller } = staff;
  const evening = new Date(day.start + 20 * HOUR_MS);
  const runner = new Runner({ database, log, jobs, clock: { now: () => evening } });
  const run = (changes: Iterable<TimedChange>): Promise<void> =>
    runner.runTogether(
      caller.tenantId,
      Array.from(changes, (change) => ({
        caller,
        deviceId: null,
        onCurrentVersion: true,
        envelope: {
          clientOpId: randomUUID(),
          baseVersion: null,
          occurredAt: evening.toISOString(),
          ...change,
        },
      })),
    );
  const orderIds = Array.from({ length: ORDERS_A_DAY }, (_, count) => deriveId('order', day.index, count));
  const moveTo = (to: string): Promise<void> =>
    run(orderIds.map((id) => ({ opType: 'workOrder.transition', payload: { id, to } })));
  const recordsOfOrders = () =>
    readRecords(services, caller.tenantId, async (tx) =>
      (await tx.billingRecords.all()).filter(({ workOrderId }) => orderIds.includes(workOrderId ?? '')),
    );

  await run([...customers(day), ...work(day, orderIds, staff)]);
  if (day.progress === 'open') return;
  await moveTo('completed');
  if (day.progress === 'completed') return;
  await run((await recordsOfOrders()).map(({ id }) => ({ opType: 'billing.markBilled', payload: { id } })));
  if (day.progress === 'invoiced') return;

  const invoiceIds = (await recordsOfOrders()).map(({ invoiceId }) => invoiceId);
  const invoices = await readRecords(services, caller.tenantId, (tx) => tx.invoices.all());
  const date = evening.toISOString().slice(0, 10);
  await run([
    ...invoices
      .filter(({ id }) => invoiceIds.includes(id))
      .map(({ id, dueCents }) => ({
        opType: 'payment.record',
        payload: { id: deriveId('payment', id), invoiceId: id, amountCents: dueCents },
      })),
    {
      opType: 'datevExport.create',
      payload: { id: deriveId('export', date), firstDay: date, lastDay: date },
    },
  ]);
  await moveTo('closed');
}
