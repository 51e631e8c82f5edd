import { defineExtensionPoint } from '../../../base/extension-point';
import type { Sent } from './changes';

/** How an edit that can no longer be applied is kept in words, with the aggregate of its record. */
interface NoteKeeper {
  /** Whoever sees the aggregate sees these tables' rows too, so that a note gives nothing away. */
  readonly tables: readonly string[];
  note(id: string, root: string, text: string): Pick<Sent, 'opType' | 'payload'>;
}

export const noteKeepers = defineExtensionPoint<NoteKeeper>();
