import type { Reader } from '@kladde/shared/base/define-operation';
import { type Billable, billableOf } from '@kladde/shared/billing/content/from-records';
import { type BillingRecord, jobOf } from '@kladde/shared/billing/records';
import { readBillingRows, readRowsOf } from '@kladde/shared/billing/shares/rows';
import { type Accessor, createMemo, createSignal, untrack } from 'solid-js';
import { createQueries, createQuery } from '../../store/query';
import { useStore } from '../../store/store';

/** Pricing a record reads its whole order. So many take about half a second, and are priced without being asked for. */
export const PRICED_UNASKED = 1000;

export function isOpen({ status }: BillingRecord): boolean {
  return status === 'open';
}

/** None if the device lacks the job's customer. */
async function readOpen(tx: Reader, jobId: string): Promise<Billable[]> {
  const direct = await tx.billingRecords.get(jobId);
  const { customerId } = direct ?? (await tx.workOrders.get(jobId)) ?? {};
  if (!customerId || !(await tx.customers.get(customerId))) return [];
  const rows = await (direct ? readRowsOf(tx, direct) : readBillingRows(tx, jobId));
  return rows.records.filter(isOpen).map((record) => billableOf(rows, record));
}

/** For a row that is in sight. */
export function createPrice(record: Accessor<BillingRecord | undefined>): Accessor<Billable | undefined> {
  return createQuery(async (tx) => {
    const own = record();
    return own && (await readOpen(tx, jobOf(own))).find((billable) => billable.record.id === own.id);
  });
}

/** The amounts of open records, which the device works out. */
export interface Pricing {
  /** Undefined until it is priced, and null if it cannot be. */
  of(record: BillingRecord): Billable | null | undefined;
  /** Of more than `PRICED_UNASKED` open records, only these are priced. */
  want(records: readonly BillingRecord[]): void;
  /** Whether the records can be listed. A few wait for their amounts, and many do not. */
  readonly isListable: Accessor<boolean>;
  readonly progress: Accessor<number | undefined>;
}

export function createPricing(open: Accessor<readonly BillingRecord[]>): Pricing {
  const store = useStore();
  const [wanted, setWanted] = createSignal<readonly BillingRecord[]>([], {
    equals: (a, b) => a.length === b.length && a.every((record, index) => record === b[index]),
  });
  // Without these rights the device lacks most jobs, and only pricing tells which.
  const hasEveryJob = (): boolean => store.may('orders.readAll') && store.may('customers.readAll');
  const areFew = createMemo(() => open().length <= PRICED_UNASKED || !hasEveryJob());
  const jobIds = createMemo(() => (areFew() ? open() : wanted()).map(jobOf));
  const { results, progress } = createQueries(
    jobIds,
    async (tx, jobId) => [jobId, await readOpen(tx, jobId)] as const,
  );
  const byJob = createMemo(() => new Map(results()));

  function of(record: BillingRecord): Billable | null | undefined {
    const billables = byJob().get(jobOf(record));
    return billables?.length === 0 ? null : billables?.find((billable) => billable.record.id === record.id);
  }
  return {
    of,
    // A record that cannot be priced leaves the list. If that were forgotten, it would come back.
    want: (records) =>
      untrack(() =>
        setWanted((before) => [...new Set([...records, ...before.filter((record) => of(record) === null)])]),
      ),
    isListable: createMemo(() => !areFew() || results() !== undefined),
    progress,
  };
}
