import * as v from 'valibot';
import { defineTable } from '../../base/define-table';
import { Count, Id, MaybeText } from '../../base/values';
import { factFields, factReferences } from '../../orders/facts/records';
import { withItsOrder } from '../../orders/order-part';

/** The longest recording that the app makes. A file that is picked has only the limit of any file. */
export const MAX_RECORDING_SECONDS = 10 * 60;

export const VoiceNote = v.object({
  ...factFields,
  /** The upload. */
  clientId: Id,
  /** A browser's recording does not state its own length. */
  seconds: v.nullable(Count),
  /** The status of the transcript: `disabled` on a server that has no transcription service. */
  status: v.picklist(['disabled', 'pending', 'done', 'failed']),
  transcript: MaybeText,
  removed: v.boolean(),
});
export type VoiceNote = v.InferOutput<typeof VoiceNote>;

export const voiceNoteTables = {
  voiceNotes: defineTable({
    label: { de: 'Sprachnotiz', en: 'Voice note' },
    record: VoiceNote,
    indexes: ['workOrderId', 'clientId'],
    sharing: withItsOrder,
    naming: { after: 'workOrderId' },
    fieldLabels: {
      seconds: { de: 'Sekunden', en: 'Seconds' },
      status: {
        values: {
          disabled: { de: 'Ausgeschaltet', en: 'Switched off' },
          pending: { de: 'Ausstehend', en: 'Pending' },
          done: { de: 'Fertig', en: 'Done' },
          failed: { de: 'Fehlgeschlagen', en: 'Failed' },
        },
      },
      transcript: { de: 'Abschrift', en: 'Transcript' },
    },
    references: { ...factReferences, clientId: 'uploads' },
    personal: { under: 'workOrderId', files: ['clientId'], countedAs: 'voiceNotes' },
  }),
};
