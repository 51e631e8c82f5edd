import type { Reader } from '@kladde/shared/base/define-operation';
import { type Billable, billableOf } from '@kladde/shared/billing/content/from-records';
import { type BillingRecord, jobOf } from '@kladde/shared/billing/records';
import { readBillingRows, readRowsOf } from '@kladde/shared/billing/shares/rows';
import { type Accessor, createMemo, createSignal } from 'solid-js';
import { createQueries, createQuery } from '../../store/query';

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
  const [wanted, setWanted] = createSignal<readonly BillingRecord[]>([], {
    equals: (a, b) => a.length === b.length && a.every((record, index) => record === b[index]),
  });
  const areFew = createMemo(() => open().length <= PRICED_UNASKED);
  const jobIds = createMemo(() => (areFew() ? open() : wanted()).map(jobOf));
  const { results, progress } = createQueries(
    jobIds,
    async (tx, jobId) => [jobId, await readOpen(tx, jobId)] as const,
  );
  const byJob = createMemo(() => new Map(results()));
  return {
    of(record) {
      const billables = byJob().get(jobOf(record));
      return billables?.length === 0 ? null : billables?.find((billable) => billable.record.id === record.id);
    },
    want: setWanted,
    isListable: createMemo(() => !areFew() || results() !== undefined),
    progress,
  };
}
