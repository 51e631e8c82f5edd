import { DAY_MS, MINUTE_MS } from '@kladde/shared/time-units';

const NAME = /^kladde-(\d{4}-\d{2}-\d{2})\.zip$/;

export function scheduledName(day: string): string {
  return `kladde-${day}.zip`;
}

function monthNumber(day: string): number {
  return Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
}

/**
 * Of the names in the folder, the scheduled backups that may go. The newest `days` stay, however old they are,
 * so a server that was off for weeks keeps some. So does the first of each of the last `months` months.
 */
export function expiredBackups(
  names: readonly string[],
  today: string,
  keep: { readonly days: number; readonly months: number },
): string[] {
  const days = names
    .flatMap((name) => NAME.exec(name)?.[1] ?? [])
    .filter((day) => day <= today)
    .sort();
  const isFirstOfKeptMonth = (day: string, index: number): boolean =>
    monthNumber(today) - monthNumber(day) < keep.months && days[index - 1]?.slice(0, 7) !== day.slice(0, 7);
  return days
    .filter((day, index) => index < days.length - keep.days && !isFirstOfKeptMonth(day, index))
    .map(scheduledName);
}

/** The day, by the server's own clock, whose backup was the last to fall due. `time` is `HH:MM`. */
export function dueDay(now: Date, time: string): string {
  const local = now.getTime() - now.getTimezoneOffset() * MINUTE_MS;
  const isDueToday = new Date(local).toISOString().slice(11, 16) >= time;
  return new Date(isDueToday ? local : local - DAY_MS).toISOString().slice(0, 10);
}
