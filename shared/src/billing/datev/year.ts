import { addDays } from '../../base/language/zoned';

/** The first day of the financial year that a day lies in. */
export function financialYearOf(day: string, firstMonth: number): string {
  const year = Number(day.slice(0, 4)) - (Number(day.slice(5, 7)) < firstMonth ? 1 : 0);
  return `${year}-${String(firstMonth).padStart(2, '0')}-01`;
}

/** The last day of the financial year that a day lies in. */
export function endOfFinancialYear(day: string, firstMonth: number): string {
  const start = financialYearOf(day, firstMonth);
  return addDays(`${Number(start.slice(0, 4)) + 1}${start.slice(4)}`, -1);
}
