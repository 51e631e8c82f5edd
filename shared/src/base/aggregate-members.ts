import type { RowSource } from '@kladde/sync-protocol/table';
import { readerOf } from '@kladde/sync-protocol/transaction';
import { tables } from './area';
import type { Reader } from './define-operation';
import { defineExtensionPoint } from './extension-point';
import type { Actor } from './rights';

/** Each says whether an aggregate takes this person's notes even when they no longer see it. */
export const aggregateMembers =
  defineExtensionPoint<(tx: Reader, userId: string, root: string) => Promise<boolean>>();

export async function isOnAggregate(rows: RowSource, actor: Actor, root: string): Promise<boolean> {
  const tx = readerOf(tables, rows);
  return (await Promise.all(aggregateMembers.all().map((isMember) => isMember(tx, actor.id, root)))).includes(
    true,
  );
}
