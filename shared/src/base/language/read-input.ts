import type { Locale } from '@kladde/sync-protocol/phrase';
import { isCalendarDay } from '@kladde/sync-protocol/validation';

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
function fullYear(year: string | undefined, thisYear: number): number {
  if (year === undefined) return thisYear;
  if (year.length === 4) return Number(year);
  const latest = thisYear + YEARS_AHEAD;
  return latest - ((latest - Number(year)) % 100);
}

/** `24.12.26`, `24.12.`, `24/12/2026`, `241226` or ISO, as `2026-12-24`. With no year, it is today's. */
export function readDay(input: string, today: string): string | undefined {
  const bare = input.replace(/\s/g, '');
  const parts = DAY_PATTERNS.map((pattern) => pattern.exec(bare)?.groups).find(Boolean);
  if (!parts?.day || !parts.month) return undefined;
  const year = fullYear(parts.year, Number(today.slice(0, 4)));
  const day = `${year}-${parts.month.padStart(2, '0')}-${parts.day.padStart(2, '0')}`;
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
