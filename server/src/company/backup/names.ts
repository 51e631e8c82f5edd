import { DAY_MS, MINUTE_MS } from '@kladde/shared/base/time-units';

const NAME = /^(\d{4}-\d\d-\d\d)(?:-\d{6})?(\.incomplete)?$/;

/** What a daily backup's name says of it, such as `2027-03-01-020000` or `2027-03-01-020000.incomplete`. */
export interface BackupName {
  readonly name: string;
  readonly day: string;
  readonly isComplete: boolean;
}

export function readName(name: string): BackupName | undefined {
  const [, day, incomplete] = NAME.exec(name) ?? [];
  return day ? { name, day, isComplete: !incomplete } : undefined;
}

/** In the ISO form, by the server's own clock. */
function localTime(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * MINUTE_MS).toISOString();
}

/** No backup is ever overwritten, so if a name is taken, the next second is used. */
export function newName(now: Date, isComplete: boolean, taken: readonly BackupName[]): string {
  const stamp = localTime(now.getTime()).slice(0, 19).replace('T', '-').replaceAll(':', '');
  if (taken.some(({ name }) => name.startsWith(stamp)))
    return newName(new Date(now.getTime() + 1000), isComplete, taken);
  return isComplete ? stamp : `${stamp}.incomplete`;
}

/** The day, by the server's own clock, whose backup was the last to fall due. `time` is `HH:MM`. */
export function dueDay(now: Date, time: string): string {
  const local = localTime(now.getTime());
  const isDueToday = local.slice(11, 16) >= time;
  return (isDueToday ? local : new Date(Date.parse(local) - DAY_MS).toISOString()).slice(0, 10);
}
