import { HOUR_MS } from '../../base/time-units';

/** The last day on which a record of this day or instant has to be kept. */
export function keptUntil(years: number, moment: string): string {
  // The last hour of the year in UTC is in the next year in Germany.
  const isInstant = moment.includes('T');
  const year = new Date(Date.parse(moment) + (isInstant ? HOUR_MS : 0)).getUTCFullYear();
  return `${year + years}-12-31`;
}

export function mustBeKept(years: number, moment: string, now: string): boolean {
  return now.slice(0, 10) <= keptUntil(years, moment);
}
