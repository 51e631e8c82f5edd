import { deriveId } from '@kladde/sync-protocol/ids';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type { Context, Reader, Tx } from '../../base/define-operation';
import { dayOf } from '../../base/language/zoned';
import { COMPANY_ID, type NumberRange, type RangeKind } from '../settings/records';

const locked = {
  de: 'Nach einer Wiederherstellung muss die Administration erst die nächste Nummer bestätigen.',
  en: 'After a restore, an administrator has to confirm the next number first.',
};

export function rangeId(kind: RangeKind): string {
  return deriveId('numberRange', kind);
}

/** Invoice numbers that differ only in case are one number to a bank and to a bookkeeper. */
export function issuedNumberId(kind: RangeKind, number: string): string {
  return deriveId('issuedNumber', kind, kind === 'invoice' ? number.toUpperCase() : number);
}

export function formatNumber(
  range: Pick<NumberRange, 'prefix' | 'withYear' | 'padding'>,
  year: number,
  count: number,
): string {
  return `${range.prefix}${range.withYear ? `${year}-` : ''}${String(count).padStart(range.padding, '0')}`;
}

export async function yearOf(tx: Reader, now: string): Promise<number> {
  const { timeZone } = await tx.companies.require(COMPANY_ID);
  return Number(dayOf(now, timeZone).slice(0, 4));
}

export function nextCount(range: NumberRange, year: number): number {
  return range.withYear && range.year !== null && year > range.year ? 1 : range.next;
}

export async function requireUnlockedRange(tx: Reader, kind: RangeKind): Promise<NumberRange> {
  const range = await tx.numberRanges.require(rangeId(kind));
  if (range.locked) throw new Refusal('blocked', locked, { reason: 'numbering_locked' });
  return range;
}

export function isPastYear(range: NumberRange, year: number): boolean {
  return range.withYear && range.year !== null && year < range.year;
}

/** For a record whose number goes by a date of its own. The range keeps the count of its latest year only. */
interface NumberYear {
  readonly year: number;
  readonly countIfPast: (range: NumberRange) => Promise<number>;
}

/** The record's number from its range. Null on a device, where the page says that the number follows. */
export async function takeNumber(
  tx: Tx,
  context: Context,
  kind: RangeKind,
  recordId: string,
  numberYear?: NumberYear,
): Promise<string | null> {
  if (!context.authoritative) return null;
  const range = await requireUnlockedRange(tx, kind);

  // A record that returns after a restore gets back the number that a device reported for it.
  const reserved = (await tx.issuedNumbers.list('recordId', recordId)).find((issued) => issued.kind === kind);
  if (reserved) return reserved.number;

  const year = numberYear?.year ?? (await yearOf(tx, context.now));
  const pastCount = isPastYear(range, year) ? await numberYear?.countIfPast(range) : undefined;
  let count = pastCount ?? nextCount(range, year);
  while (await tx.issuedNumbers.get(issuedNumberId(kind, formatNumber(range, year, count)))) count += 1;

  const number = formatNumber(range, year, count);
  await tx.issuedNumbers.create({ id: issuedNumberId(kind, number), kind, number, recordId });
  if (pastCount === undefined) await tx.numberRanges.derive(range.id, { next: count + 1, year });
  return number;
}
