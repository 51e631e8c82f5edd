import { HOUR_MS } from '../../base/time-units';

/** Each period begins when the calendar year of the record ends (§ 147 (4) AO). */
const retentionYears = {
  /** § 14b UStG, § 147 (3) AO. */
  invoices: 8,
  /** A signed report backs an invoice, and shares its period. */
  signed: 8,
  /** Business letters: § 257 HGB, § 147 (3) AO. */
  letters: 6,
  /** What wages rest on: § 41 EStG. That includes the two years of § 16 ArbZG and § 17 MiLoG. */
  workingTime: 6,
} as const;

export type RetainedKind = keyof typeof retentionYears;

export function isRetained(kind: string): kind is RetainedKind {
  return Object.hasOwn(retentionYears, kind);
}

/** The last day on which a record of this day or instant has to be kept. */
export function keptUntil(kind: RetainedKind, moment: string): string {
  // The last hour of the year in UTC is in the next year in Germany.
  const isInstant = moment.includes('T');
  const year = new Date(Date.parse(moment) + (isInstant ? HOUR_MS : 0)).getUTCFullYear();
  return `${year + retentionYears[kind]}-12-31`;
}

export function mustBeKept(kind: RetainedKind, moment: string, now: string): boolean {
  return now.slice(0, 10) <= keptUntil(kind, moment);
}
