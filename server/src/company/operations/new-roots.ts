import { inboxRoot, timesheetRoot } from '@kladde/shared/company/people/roots';
import type { Write } from '@kladde/sync-protocol/layer';
import { entryOf } from '@kladde/sync-protocol/maps';
import { idTaken } from '@kladde/sync-protocol/refusal';
import { tablesWith } from '../table-traits';
import type { Ledger } from './ledger';

/** Each user's personal roots. They are cached, since every new order is checked against all of them. */
const personalRoots = new Map<string, readonly string[]>();

function rootsOf(userId: string): readonly string[] {
  return entryOf(personalRoots, userId, () => [inboxRoot(userId), timesheetRoot(userId)]);
}

/**
 * Refuses a new record whose id is already a root. A scope names roots by id alone, so whoever created
 * a customer under an order's id would get that order.
 */
export async function requireUnusedRoots(ledger: Ledger, writes: readonly Write[]): Promise<void> {
  for (const { table, id, before } of writes) {
    if (before || !tablesWith('isRoot').has(table)) continue;
    if (await ledger.hasRoot(id)) throw idTaken();
    // A person's roots exist before their first row does.
    const users = await ledger.rows.all('users');
    if (users.some((user) => rootsOf(user.id).includes(id))) throw idTaken();
  }
}
