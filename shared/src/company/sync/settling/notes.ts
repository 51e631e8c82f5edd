import type { RowSource } from '@kladde/sync-protocol/table';
import { readerOf } from '@kladde/sync-protocol/transaction';
import { tables } from '../../../base/area';
import type { Reader } from '../../../base/define-operation';
import { defineExtensionPoint } from '../../../base/extension-point';
import type { Actor } from '../../../base/rights';
import type { Sent } from './changes';

/** How an edit that can no longer be applied is kept in words, with the aggregate of its record. */
interface NoteKeeper {
  /** Whoever sees the aggregate sees these tables' rows too, so that a note gives nothing away. */
  readonly tables: readonly string[];
  /** Whether the aggregate takes this person's notes even when they no longer see it. */
  isOnIt(tx: Reader, userId: string, root: string): Promise<boolean>;
  note(id: string, root: string, text: string): Pick<Sent, 'opType' | 'payload'>;
}

export const noteKeepers = defineExtensionPoint<NoteKeeper>();

export async function isOnAggregate(rows: RowSource, actor: Actor, root: string): Promise<boolean> {
  const tx = readerOf(tables, rows);
  return (await Promise.all(noteKeepers.all().map(({ isOnIt }) => isOnIt(tx, actor.id, root)))).includes(
    true,
  );
}
