import { changesOf } from '@kladde/sync-protocol/merge';
import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { forbidden, Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { type Context, defineOperation, type Tx } from '../base/define-operation';
import { emptyByDefault, Id, MaybeText, Text } from '../base/values';
import { attach } from '../company/files/attach';
import { requireOrderOf } from '../orders/access';
import { recordOn } from '../orders/facts/record-on';
import { mayRemove } from '../orders/facts/records';
import { requireUnmoved } from './move-rules';
import { type Photo, photoPhases } from './records';
import { STORE_PDF_JOB } from './reports/approval';

const phrases = {
  notYours: {
    de: 'Eine Notiz ändert nur, wer sie geschrieben hat.',
    en: 'Only its author can change a note.',
  },
  isProof: {
    de: 'Das Foto belegt den Punkt „{title}“ der Checkliste. Öffnen Sie zuerst diesen Punkt wieder.',
    en: 'The photo is the proof for “{title}” on the checklist. Untick that item first.',
  },
} satisfies Record<string, Phrase>;

const photoDetails = { caption: MaybeText, phase: v.nullable(v.picklist(photoPhases)) };

async function attachPicture(tx: Tx, context: Context, workOrderId: string, clientId: string): Promise<void> {
  await attach(tx, context, { rootId: workOrderId, clientId, kind: 'photo' });
  if (!context.authoritative) return;
  // A report that shows the picture can have arrived before it.
  for (const { id, status, pdfClientId } of await tx.reports.list('workOrderId', workOrderId)) {
    if (status === 'approved' && !pdfClientId)
      context.enqueue({ name: STORE_PDF_JOB, data: { reportId: id } });
  }
}

export async function requireNoProof(tx: Tx, photo: Photo): Promise<void> {
  const items = await tx.checklistItems.list('workOrderId', photo.workOrderId);
  const proven = items.find(({ done, photoId }) => done && photoId === photo.id);
  if (proven) throw new Refusal('blocked', fill(phrases.isProof, { title: proven.title }));
}

export const addNote = defineOperation({
  type: 'note.add',
  label: { de: 'Notiz', en: 'Note' },
  right: 'fieldwork.record',
  onStale: 'append',
  subject: 'notes',
  payload: v.object({ id: Id, workOrderId: Id, text: Text, internal: v.optional(v.boolean(), false) }),
  settling: { isMovable: true },
  async apply(tx, note, context) {
    const fact = await recordOn(tx, context, note.workOrderId, 'remark');
    await tx.notes.create({ ...note, ...fact, removed: false });
  },
});

export const updateNote = defineOperation({
  type: 'note.update',
  label: { de: 'Notiz geändert', en: 'Note changed' },
  right: 'fieldwork.record',
  onStale: 'merge',
  subject: 'notes',
  payload: v.object({
    id: Id,
    changes: changesOf({ text: Text, internal: v.boolean(), removed: v.boolean() }),
  }),
  async apply(tx, { id, changes }, context) {
    const note = await tx.notes.require(id);
    await requireOrderOf(tx, context.actor, note);
    if (note.authorId !== context.actor.id) throw new Refusal('forbidden', phrases.notYours);
    await requireUnmoved(tx, 'notes', note);
    await tx.notes.update(id, context.merge(note, changes));
  },
});

export const attachPhoto = defineOperation({
  type: 'photo.attach',
  label: { de: 'Foto', en: 'Photo' },
  right: 'fieldwork.record',
  onStale: 'append',
  subject: 'photos',
  payload: v.object({
    id: Id,
    workOrderId: Id,
    clientId: Id,
    ...emptyByDefault(photoDetails),
  }),
  settling: { isMovable: true },
  async apply(tx, photo, context) {
    const fact = await recordOn(tx, context, photo.workOrderId, 'remark');
    await attachPicture(tx, context, photo.workOrderId, photo.clientId);
    await tx.photos.create({ ...photo, ...fact, drawingClientId: null, removed: false });
  },
});

/** Files stay attached whatever becomes of the photo, since a signed report may show them. */
export const updatePhoto = defineOperation({
  type: 'photo.update',
  label: { de: 'Foto geändert', en: 'Photo changed' },
  right: 'fieldwork.record',
  onStale: 'merge',
  subject: 'photos',
  payload: v.object({
    id: Id,
    changes: changesOf({ ...photoDetails, drawingClientId: v.nullable(Id), removed: v.boolean() }),
  }),
  async apply(tx, { id, changes }, context) {
    const photo = await tx.photos.require(id);
    await requireOrderOf(tx, context.actor, photo);
    if (changes.removed && !mayRemove(context.actor, photo)) throw forbidden('orders.plan');
    await requireUnmoved(tx, 'photos', photo);
    const patch = context.merge(photo, changes);
    if (patch.removed) await requireNoProof(tx, photo);
    if (patch.drawingClientId) await attachPicture(tx, context, photo.workOrderId, patch.drawingClientId);
    await tx.photos.update(id, patch);
  },
});

export const fieldworkOperations = [addNote, updateNote, attachPhoto, updatePhoto];
