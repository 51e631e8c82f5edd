import type { BackupName } from './names';

export interface Keep {
  readonly days: number;
  readonly months: number;
}

export interface Contents {
  readonly businesses: readonly string[];
  /** Its sound files. */
  readonly held: readonly string[];
  readonly lacking: readonly string[];
}

function monthNumber(day: string): number {
  return Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
}

/**
 * The backups of the newest `days` days that have one stay, so a server that was off for weeks keeps some.
 * So does the first of each of the last `months` months.
 */
function tooOld(backups: readonly BackupName[], today: string, keep: Keep): BackupName[] {
  const keptDays = [...new Set(backups.map(({ day }) => day))].slice(-keep.days);
  const isFirstOfKeptMonth = (day: string, index: number): boolean =>
    monthNumber(today) - monthNumber(day) < keep.months &&
    backups[index - 1]?.day.slice(0, 7) !== day.slice(0, 7);
  return backups.filter(({ day }, index) => !keptDays.includes(day) && !isFirstOfKeptMonth(day, index));
}

/**
 * Of the backups, oldest first, the names of those that may go now that `newest` is written.
 * - Only a complete backup makes a complete one expire, and only complete ones count for that.
 * - One with a business that the newest lacks is a lost server's, and stays.
 * - So does one with a file that the newest lacks.
 *
 * `read` gives nothing for a damaged backup, which expires by its name alone.
 */
export async function chooseExpired(
  backups: readonly BackupName[],
  newest: string,
  keep: Keep,
  read: (name: string) => Promise<Contents | undefined>,
): Promise<string[]> {
  const [latest, contents] = [backups.find(({ name }) => name === newest), await read(newest)];
  if (!latest || !contents) return [];
  const [businesses, lacking] = [new Set(contents.businesses), new Set(contents.lacking)];
  const ours: BackupName[] = [];
  const irreplaceable = new Set<string>();
  for (const backup of backups.filter(({ day }) => day <= latest.day)) {
    const older = await read(backup.name);
    if (older?.businesses.some((business) => !businesses.has(business))) continue;
    ours.push(backup);
    if (older?.held.some((file) => lacking.has(file))) irreplaceable.add(backup.name);
  }
  const complete = latest.isComplete ? ours.filter(({ isComplete }) => isComplete) : [];
  const incomplete = tooOld(ours, latest.day, keep).filter(({ isComplete }) => !isComplete);
  return [...tooOld(complete, latest.day, keep), ...incomplete]
    .map(({ name }) => name)
    .filter((name) => !irreplaceable.has(name));
}
