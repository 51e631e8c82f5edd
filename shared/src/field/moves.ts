import type { Phrase } from '@kladde/sync-protocol/phrase';
import { forbidden, invalid, Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { type Context, defineOperation, type Reader, type Tx } from '../base/define-operation';
import { Id } from '../base/values';
import { attachmentId } from '../company/files/attach';
import { requireOrder, requireOrderOf } from '../orders/access';
import { recordOn } from '../orders/facts/record-on';
import { type Fact, mayRemove } from '../orders/facts/records';
import { planOf, readPlanRows } from './materials/plan';
import { movedId, requireMovable } from './move-rules';
import { requireNoProof } from './operations';
import type { Material } from './records';
import { requestTranscript } from './voice-notes/operations';

const phrases = {
  sameOrder: { de: 'Bitte wählen Sie einen anderen Auftrag.', en: 'Please choose another order.' },
  gone: {
    de: 'Dieser Eintrag wurde inzwischen entfernt oder verschoben.',
    en: 'This entry has been removed or moved meanwhile.',
  },
} satisfies Record<string, Phrase>;

type Movable = Fact & { readonly id: string; readonly removed: boolean };

/** `workOrderId` is the order that the entry should have been recorded on. */
const moving = {
  right: 'fieldwork.record',
  onStale: 'append',
  payload: v.object({ id: Id, workOrderId: Id }),
} as const;

/** The entry's copy for the other order, with the same author and time. The original stays, marked as removed. */
async function copyOf<Entry extends Movable>(
  tx: Tx,
  context: Context,
  entry: Entry,
  workOrderId: string,
  nature: 'work' | 'remark',
): Promise<Entry> {
  const { actor } = context;
  await requireOrderOf(tx, actor, entry);
  if (!mayRemove(actor, entry)) throw forbidden('orders.plan');
  // A move must not show anybody what a colleague has recorded on an order that is hidden from them.
  if (entry.authorId !== actor.id) await requireOrder(tx, actor, entry.workOrderId);
  const { late } = await recordOn(tx, context, workOrderId, nature);
  if (workOrderId === entry.workOrderId) throw invalid('workOrderId', phrases.sameOrder);
  if (entry.removed) throw new Refusal('blocked', phrases.gone, { reason: 'removed' });
  return { ...entry, id: movedId(entry.id), workOrderId, late };
}

/** The first order keeps the file too, since a signed report may show it. */
async function shareFile(tx: Tx, from: Fact, rootId: string, clientId: string): Promise<void> {
  const id = attachmentId(rootId, clientId);
  const attachment = await tx.attachments.get(attachmentId(from.workOrderId, clientId));
  if (attachment && !(await tx.attachments.get(id)))
    await tx.attachments.create({ ...attachment, id, rootId });
}

/** The position that plans this material, if there is one. */
async function positionFor(tx: Reader, entry: Material): Promise<string | null> {
  const line = planOf(await readPlanRows(tx, entry.workOrderId)).find(
    ({ articleNumber, description, unit }) =>
      unit === entry.unit &&
      (articleNumber && entry.articleNumber
        ? articleNumber === entry.articleNumber
        : description === entry.description),
  );
  return line?.positionId ?? null;
}

export const moveNote = defineOperation({
  ...moving,
  type: 'note.move',
  label: { de: 'Notiz verschoben', en: 'Note moved' },
  subject: 'notes',
  async apply(tx, { id, workOrderId }, context) {
    await tx.notes.create(await copyOf(tx, context, await tx.notes.require(id), workOrderId, 'remark'));
    await tx.notes.update(id, { removed: true });
  },
});

export const movePhoto = defineOperation({
  ...moving,
  type: 'photo.move',
  label: { de: 'Foto verschoben', en: 'Photo moved' },
  subject: 'photos',
  async apply(tx, { id, workOrderId }, context) {
    const photo = await tx.photos.require(id);
    const copy = await copyOf(tx, context, photo, workOrderId, 'remark');
    await requireNoProof(tx, photo);
    await shareFile(tx, photo, workOrderId, photo.clientId);
    if (photo.drawingClientId) await shareFile(tx, photo, workOrderId, photo.drawingClientId);
    await tx.photos.create(copy);
    await tx.photos.update(id, { removed: true });
  },
});

export const moveVoiceNote = defineOperation({
  ...moving,
  type: 'voiceNote.move',
  label: { de: 'Sprachnotiz verschoben', en: 'Voice note moved' },
  subject: 'voiceNotes',
  async apply(tx, { id, workOrderId }, context) {
    const note = await tx.voiceNotes.require(id);
    const copy = await copyOf(tx, context, note, workOrderId, 'remark');
    await shareFile(tx, note, workOrderId, note.clientId);
    const status = note.status === 'pending' ? requestTranscript(context, note.clientId) : note.status;
    await tx.voiceNotes.create({ ...copy, status });
    await tx.voiceNotes.update(id, { removed: true });
  },
});

export const moveMaterial = defineOperation({
  ...moving,
  type: 'material.move',
  label: { de: 'Material verschoben', en: 'Material moved' },
  subject: 'materials',
  async apply(tx, { id, workOrderId }, context) {
    const entry = await tx.materials.require(id);
    const copy = await copyOf(tx, context, entry, workOrderId, 'work');
    await requireMovable(tx, entry);
    // The reason is dropped, since it explained a departure from the other order's plan.
    await tx.materials.create({ ...copy, positionId: await positionFor(tx, copy), reason: null });
    await tx.materials.update(id, { removed: true });
  },
});

export const moveOperations = [moveNote, movePhoto, moveVoiceNote, moveMaterial];
