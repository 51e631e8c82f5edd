import type { Table } from '@kladde/sync-protocol/table';
import { tables } from '../../base/area';
import type { Actor } from '../../base/rights';
import { DAY_MS } from '../../base/time-units';

export const WORKING_SET_DAYS = 90;

/** Devices hold what is open, and what ended since this instant. The instant moves once a day. */
export function workingSetStart(now: Date): string {
  return new Date((Math.floor(now.getTime() / DAY_MS) - WORKING_SET_DAYS) * DAY_MS).toISOString();
}

export interface TableAccess {
  readonly whole: readonly string[];
  readonly partial: readonly string[];
  readonly hidden: Readonly<Record<string, readonly string[]>>;
}

/** What a user's rights give them of each table: every row, the rows of their own roots, or nothing. */
export function tableAccessOf({ rights }: Pick<Actor, 'rights'>): TableAccess {
  const has = (right: string | undefined): boolean =>
    right === undefined || rights.some((held) => held === right);
  const access = { whole: [] as string[], partial: [] as string[], hidden: {} as Record<string, string[]> };
  for (const [name, { sharing }] of Object.entries<Table>(tables)) {
    if (!sharing || !has(sharing.needs)) continue;
    const isWhole = sharing.wholeWith === 'everyone' || sharing.wholeWith.some(has);
    access[isWhole ? 'whole' : 'partial'].push(name);
    const secrets = Object.entries(sharing.secrets ?? {}).filter(([, right]) => !has(right));
    if (secrets.length > 0) access.hidden[name] = secrets.map(([field]) => field);
  }
  return access;
}
