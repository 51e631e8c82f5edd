import { deriveId } from '@kladde/sync-protocol/ids';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type { Reader } from '../base/define-operation';
import { defineExtensionPoint } from '../base/extension-point';

export type MovableTable = 'notes' | 'photos' | 'voiceNotes' | 'materials';

const moved = {
  de: 'Dieser Eintrag wurde inzwischen zu einem anderen Auftrag verschoben. Bitte ändern Sie ihn dort.',
  en: 'This entry has been moved to another order meanwhile. Please change it there.',
};

/** The id that an entry has after a move. It is derived from the old one, so two moves cannot make two entries. */
export function movedId(id: string): string {
  return deriveId('moved', id);
}

/** Refuses to edit the removed original of a moved entry: nobody would see the edit, and Undo would double it. */
export async function requireUnmoved(
  tx: Reader,
  table: MovableTable,
  { id, removed }: { readonly id: string; readonly removed: boolean },
): Promise<void> {
  if (removed && (await tx[table].get(movedId(id)))) throw new Refusal('blocked', moved, { reason: 'moved' });
}

type Entry = { readonly id: string; readonly workOrderId: string | null };

/** Each may refuse that time or material goes to another order. */
export const moveChecks = defineExtensionPoint<(tx: Reader, entry: Entry) => Promise<void>>();

export async function requireMovable(tx: Reader, entry: Entry): Promise<void> {
  for (const check of moveChecks.all()) await check(tx, entry);
}
