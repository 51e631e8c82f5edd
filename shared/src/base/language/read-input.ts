import type { Locale } from '@kladde/sync-protocol/phrase';
import { isCalendarDay } from '@kladde/sync-protocol/validation';
import { addDays } from './zoned';

export const decimalMarks: Record<Locale, string> = { de: ',', en: '.' };

const GROUPED = /^[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*$/;

/** Splits `1.234,50` into `1.234` and `50`. */
function splitAtDecimalMark(digits: string, locale: Locale): [whole: string, fraction: string] {
  const at = Math.max(digits.lastIndexOf(','), digits.lastIndexOf('.'));
  if (at < 0) return [digits, ''];
  const mark = digits.charAt(at);
  const repeated = digits.indexOf(mark) < at;
  const groupsThousands = repeated || (mark !== decimalMarks[locale] && GROUPED.test(digits));
  return groupsThousands ? [digits, ''] : [digits.slice(0, at), digits.slice(at + 1)];
}

/**
 * A number as people type or paste it, as a decimal string in its shortest form, or undefined if it is
 * none. Only what can be read in two ways, such as `1.234`, goes by the language.
 */
export function readDecimal(input: string, locale: Locale): string | undefined {
  const bare = input.replace(/[\s\u200b'’]/g, '').replace(/[−–]/g, '-');
  const match = /^([+-]?)(?:\p{Sc}|EUR)?([+-]?)([\d.,]+?)(?:[.,]-{1,2})?(?:\p{Sc}|EUR|%)?$/iu.exec(bare);
  const [, outerSign = '', innerSign = '', digits = ''] = match ?? [];
  if (!/\d/.test(digits) || (outerSign && innerSign)) return undefined;

  const [whole, fraction] = splitAtDecimalMark(digits, locale);
  if (/[.,]/.test(whole) && !GROUPED.test(whole)) return undefined;
  const integer = whole.replace(/[.,]/g, '').replace(/^0+/, '') || '0';
  const decimals = fraction.replace(/0+$/, '');
  const number = decimals ? `${integer}.${decimals}` : integer;
  return outerSign + innerSign === '-' && number !== '0' ? `-${number}` : number;
}

const DAY_PATTERNS = [
  /^(?<year>\d{4})-(?<month>\d\d?)-(?<day>\d\d?)$/,
  /^(?<day>\d\d?)[./,-](?<month>\d\d?)(?:[./,-](?<year>\d\d|\d{4})?)?$/,
  /^(?<day>\d\d)(?<month>\d\d)(?<year>\d\d|\d{4})?$/,
];
const YEARS_AHEAD = 30;

/** Two digits name the latest such year that is at most 30 years ahead. */
function fullYear(year: string, thisYear: number): number {
  if (year.length === 4) return Number(year);
  const latest = thisYear + YEARS_AHEAD;
  return latest - ((latest - Number(year)) % 100);
}

/** Where a field's days lie: behind us, mostly ahead, ahead, or from the first day of their period on. */
export type ExpectedDay = 'past' | 'planned' | 'future' | { readonly from: string };

/** A slip of a few days must not become one of a year, so each side reaches a little into the other. */
const DAYS_BACK = { past: 333, planned: 61, future: 7 };

/** The first year in which a day and month such as `12-24` are no earlier than the field expects. */
function likelyYear(monthAndDay: string, today: string, expected: ExpectedDay): number {
  const firstFrom = (day: string): number => Number(day.slice(0, 4)) + (monthAndDay < day.slice(5) ? 1 : 0);
  if (typeof expected === 'string') return firstFrom(addDays(today, -DAYS_BACK[expected]));
  if (!isCalendarDay(expected.from)) return likelyYear(monthAndDay, today, 'planned');
  return Math.max(Number(expected.from.slice(0, 4)), firstFrom(addDays(expected.from, -DAYS_BACK.planned)));
}

/** `24.12.26`, `24.12.`, `24/12/2026`, `241226` or ISO, as `2026-12-24`. A missing year is the `expected` one, or today's. */
export function readDay(input: string, today: string, expected?: ExpectedDay): string | undefined {
  const bare = input.replace(/\s/g, '');
  const parts = DAY_PATTERNS.map((pattern) => pattern.exec(bare)?.groups).find(Boolean);
  if (!parts?.day || !parts.month) return undefined;
  const monthAndDay = `${parts.month.padStart(2, '0')}-${parts.day.padStart(2, '0')}`;
  const thisYear = Number(today.slice(0, 4));
  const missingYear = expected ? likelyYear(monthAndDay, today, expected) : thisYear;
  const day = `${parts.year ? fullYear(parts.year, thisYear) : missingYear}-${monthAndDay}`;
  return isCalendarDay(day) ? day : undefined;
}

/** `8`, `830`, `8:30`, `8.30 Uhr` or `2:30 pm`, as `08:30`. */
export function readTime(input: string): string | undefined {
  const match = /^(\d\d?)(?:[:.,h]?([0-5]\d))?(am|pm|uhr|h)?$/.exec(input.replace(/\s/g, '').toLowerCase());
  if (!match) return undefined;
  const [, typedHour, minute = '00', suffix] = match;
  let hour = Number(typedHour);
  if (suffix === 'am' || suffix === 'pm') {
    if (hour < 1 || hour > 12) return undefined;
    hour = (hour % 12) + (suffix === 'pm' ? 12 : 0);
  }
  return hour < 24 ? `${String(hour).padStart(2, '0')}:${minute}` : undefined;
}
