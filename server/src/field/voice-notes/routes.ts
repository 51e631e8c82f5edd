import { Id } from '@kladde/shared/base/values';
import {
  attachVoiceNote,
  retranscribeVoiceNote,
  updateVoiceNote,
} from '@kladde/shared/field/voice-notes/operations';
import { VoiceNote } from '@kladde/shared/field/voice-notes/records';
import { readRoute } from '../../company/api/resource';
import { actionRoute, createRoute, patchRoute } from '../../company/api/resource-writes';
import { tableListRoute, tableResource } from '../../company/api/table-resource';

const voiceNotes = tableResource('voiceNotes', VoiceNote, {
  path: '/voice-notes',
  noun: 'a voice note',
  right: 'orders.read',
});

const listVoiceNotes = tableListRoute(voiceNotes, {
  summary: 'List voice notes, newest first',
  filters: { workOrderId: Id },
  only: { removed: false },
  rootFields: ['workOrderId'],
  searched: ['transcript'],
  order: { field: 'recordedAt', kind: 'instant', descending: true },
});

export const voiceNoteRoutes = [
  listVoiceNotes,
  createRoute(voiceNotes, attachVoiceNote),
  readRoute(voiceNotes),
  patchRoute(voiceNotes, updateVoiceNote),
  actionRoute(voiceNotes, retranscribeVoiceNote, {
    path: '/transcribe',
    summary: 'Ask for a transcript again',
  }),
];
