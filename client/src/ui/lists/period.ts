import { addDays } from '@kladde/shared/base/language/zoned';
import type { Phrase } from '@kladde/sync-protocol/phrase';

/** Both days belong to it. An end that is '' is open. */
export interface Period {
  readonly from: string;
  readonly to: string;
}

export const periodLabels = {
  month: { de: 'Dieser Monat', en: 'This month' },
  lastMonth: { de: 'Letzter Monat', en: 'Last month' },
  quarter: { de: 'Dieses Quartal', en: 'This quarter' },
  lastQuarter: { de: 'Letztes Quartal', en: 'Last quarter' },
  year: { de: 'Dieses Jahr', en: 'This year' },
  lastYear: { de: 'Letztes Jahr', en: 'Last year' },
} satisfies Record<string, Phrase>;

type PeriodName = keyof typeof periodLabels;
export const periodNames = Object.keys(periodLabels) as PeriodName[];

const spans: Record<PeriodName, { months: number; back: number }> = {
  month: { months: 1, back: 0 },
  lastMonth: { months: 1, back: 1 },
  quarter: { months: 3, back: 0 },
  lastQuarter: { months: 3, back: 1 },
  year: { months: 12, back: 0 },
  lastYear: { months: 12, back: 1 },
};

export function periodNamed(name: PeriodName, today: string): Period {
  const { months, back } = spans[name];
  const now = new Date(today);
  const first = (Math.floor(now.getUTCMonth() / months) - back) * months;
  const startOf = (month: number): string =>
    new Date(Date.UTC(now.getUTCFullYear(), month)).toISOString().slice(0, 10);
  return { from: startOf(first), to: addDays(startOf(first + months), -1) };
}

export function liesIn({ from, to }: Period, day: string): boolean {
  return day >= from && (to === '' || day <= to);
}
