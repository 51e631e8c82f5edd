import { fill } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { byTheServer, defineOperation, type Tx } from '../../base/define-operation';
import { Count, Id, Text } from '../../base/values';
import { rangeKinds, rangeLabels } from '../settings/records';
import { issuedNumberId, rangeId } from './numbers';

const tooLow = {
  de: 'Die Nummern vor {next} sind schon vergeben.',
  en: 'The numbers before {next} have already been given.',
};

/** Invoices issued since the backup are unknown to the server, and their numbers must not be given again. */
export const lockInvoiceNumbers = defineOperation({
  type: 'numberRange.lock',
  label: { de: 'Rechnungsnummern gesperrt', en: 'Invoice numbers locked' },
  ...byTheServer,
  subject: null,
  payload: v.object({}),
  async apply(tx) {
    const range = await tx.numberRanges.get(rangeId('invoice'));
    if (range) await tx.numberRanges.update(range.id, { locked: true });
  },
});

const RangeKind = v.picklist(rangeKinds);
export const SeenCount = v.object({
  kind: RangeKind,
  next: v.pipe(Count, v.maxValue(1e9)),
  year: v.nullable(Count),
});
export const SeenNumber = v.object({ kind: RangeKind, number: v.pipe(Text, v.maxLength(100)), recordId: Id });

/** Moves a range forward to a count that a device has seen, and never back. */
export async function advanceRange(
  tx: Tx,
  { kind, next, year }: v.InferOutput<typeof SeenCount>,
  now: string,
): Promise<void> {
  const range = await tx.numberRanges.require(rangeId(kind));
  const yearsAhead = range.withYear ? (year ?? 0) - (range.year ?? 0) : 0;
  const isAhead = yearsAhead > 0 || (yearsAhead === 0 && next > range.next);
  if (isAhead && (year ?? 0) <= Number(now.slice(0, 4)) + 1)
    await tx.numberRanges.derive(range.id, { next, year });
}

/** Takes in what a device has seen of the numbers given since the backup. */
export const reserveNumbers = defineOperation({
  type: 'numberRange.reserve',
  label: { de: 'Vergebene Nummern gemeldet', en: 'Given numbers reported' },
  ...byTheServer,
  subject: null,
  payload: v.object({ counts: v.array(SeenCount), numbers: v.array(SeenNumber) }),
  fieldLabels: {
    ...rangeLabels,
    counts: { de: 'Zählerstände', en: 'Counts' },
    numbers: { de: 'Nummern', en: 'Numbers' },
  },
  async apply(tx, { counts, numbers }, { now }) {
    for (const count of counts) await advanceRange(tx, count, now);
    for (const seen of numbers) {
      const id = issuedNumberId(seen.kind, seen.number);
      if (!(await tx.issuedNumbers.get(id))) await tx.issuedNumbers.create({ ...seen, id });
    }
  },
});

export const confirmNextNumber = defineOperation({
  type: 'numberRange.confirm',
  label: { de: 'Nächste Nummer bestätigt', en: 'Next number confirmed' },
  right: 'sync.manage',
  reach: 'online',
  onStale: 'append',
  subject: 'numberRanges',
  payload: v.object({ id: Id, next: v.pipe(SeenCount.entries.next, v.minValue(1)) }),
  async apply(tx, { id, next }) {
    const range = await tx.numberRanges.require(id);
    if (next < range.next) throw invalid('next', fill(tooLow, { next: range.next }));
    await tx.numberRanges.update(id, { next, locked: false });
  },
});

export const afterRestoreOperations = [lockInvoiceNumbers, reserveNumbers, confirmNextNumber];
