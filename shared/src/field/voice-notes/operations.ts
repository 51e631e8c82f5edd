import { changesOf } from '@kladde/sync-protocol/merge';
import { forbidden } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import type { Reaction } from '../../base/define-operation';
import { byTheServer, type Context, defineOperation } from '../../base/define-operation';
import { Count, emptyByDefault, Id, MaybeText } from '../../base/values';
import { attach } from '../../company/files/attach';
import { requireOrderOf } from '../../orders/access';
import { recordOn } from '../../orders/facts/record-on';
import { mayRemove } from '../../orders/facts/records';
import { requireUnmoved } from '../move-rules';
import type { VoiceNote } from './records';

/** The job's data is `{ clientId }`. */
export const TRANSCRIBE_JOB = 'voiceNote.transcribe';

export function requestTranscript(context: Context, clientId: string): VoiceNote['status'] {
  if (!context.canRun(TRANSCRIBE_JOB)) return 'disabled';
  context.enqueue({ name: TRANSCRIBE_JOB, data: { clientId } });
  return 'pending';
}

export const attachVoiceNote = defineOperation({
  type: 'voiceNote.attach',
  label: { de: 'Sprachnotiz', en: 'Voice note' },
  right: 'fieldwork.record',
  onStale: 'append',
  subject: 'voiceNotes',
  payload: v.object({
    id: Id,
    workOrderId: Id,
    clientId: Id,
    ...emptyByDefault({ seconds: v.nullable(Count) }),
  }),
  settling: { isMovable: true },
  async apply(tx, note, context) {
    const fact = await recordOn(tx, context, note.workOrderId, 'remark');
    await attach(tx, context, { rootId: note.workOrderId, clientId: note.clientId, kind: 'voice' });
    const status = requestTranscript(context, note.clientId);
    await tx.voiceNotes.create({ ...note, ...fact, status, transcript: null, removed: false });
  },
});

export const updateVoiceNote = defineOperation({
  type: 'voiceNote.update',
  label: { de: 'Sprachnotiz geändert', en: 'Voice note changed' },
  right: 'fieldwork.record',
  onStale: 'merge',
  subject: 'voiceNotes',
  payload: v.object({ id: Id, changes: changesOf({ removed: v.boolean() }) }),
  async apply(tx, { id, changes }, context) {
    const note = await tx.voiceNotes.require(id);
    await requireOrderOf(tx, context.actor, note);
    if (!mayRemove(context.actor, note)) throw forbidden('orders.plan');
    await requireUnmoved(tx, 'voiceNotes', note);
    await tx.voiceNotes.update(id, context.merge(note, changes));
  },
});

export const retranscribeVoiceNote = defineOperation({
  type: 'voiceNote.retranscribe',
  label: { de: 'Abschrift angefordert', en: 'Transcript requested' },
  right: 'fieldwork.record',
  reach: 'online',
  onStale: 'append',
  subject: 'voiceNotes',
  payload: v.object({ id: Id }),
  async apply(tx, { id }, context) {
    const note = await tx.voiceNotes.require(id);
    await requireOrderOf(tx, context.actor, note);
    if (note.status !== 'done')
      await tx.voiceNotes.derive(id, { status: requestTranscript(context, note.clientId) });
  },
});

export const settleTranscript = defineOperation({
  type: 'voiceNote.settle',
  label: { de: 'Abschrift beendet', en: 'Transcription ended' },
  ...byTheServer,
  subject: 'voiceNotes',
  payload: v.object({ id: Id, status: v.picklist(['disabled', 'done', 'failed']), transcript: MaybeText }),
  async apply(tx, { id, ...outcome }) {
    if ((await tx.voiceNotes.require(id)).status === 'pending') await tx.voiceNotes.derive(id, outcome);
  },
});

/** A recording can arrive after its voice note, or be refused. Either way the note has to learn of it. */
export const transcribeOnArrival: Reaction = {
  watch: {
    uploads: ({ after }) => (after?.kind === 'voice' && after.status !== 'pending' ? [after.id] : []),
  },
  async run(_, clientId, { canRun, enqueue }) {
    if (canRun(TRANSCRIBE_JOB)) enqueue({ name: TRANSCRIBE_JOB, data: { clientId } });
  },
};

export const voiceNoteOperations = [
  attachVoiceNote,
  updateVoiceNote,
  retranscribeVoiceNote,
  settleTranscript,
];
