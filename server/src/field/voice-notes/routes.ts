import { Id } from '@kladde/shared/base/values';
import {
  attachVoiceNote,
  retranscribeVoiceNote,
  updateVoiceNote,
} from '@kladde/shared/field/voice-notes/operations';
import { VoiceNote } from '@kladde/shared/field/voice-notes/records';
import * as v from 'valibot';
import { listFields, matching, paginate } from '../../company/api/pagination';
import { columnsOf, defineResource, findVisible, listRoute, readRoute } from '../../company/api/resource';
import { actionRoute, createRoute, patchRoute } from '../../company/api/resource-writes';
import { inScope } from '../../company/sync/visibility';

const voiceNotes = defineResource({
  path: '/voice-notes',
  noun: 'a voice note',
  right: 'orders.read',
  item: VoiceNote,
  find: (view, id) => findVisible(view, 'voiceNotes', id),
});

const listVoiceNotes = listRoute({
  ...voiceNotes,
  summary: 'List voice notes, newest first',
  query: v.object({ ...listFields, workOrderId: v.optional(Id) }),
  page({ trx, scope }, query) {
    let found = trx
      .selectFrom('voiceNotes')
      .select(columnsOf(VoiceNote))
      .where(inScope(scope, 'voiceNotes', 'workOrderId'))
      .where('removed', '=', false)
      .where(matching(query.q, ['transcript']));
    if (query.workOrderId) found = found.where('workOrderId', '=', query.workOrderId);
    return paginate(found, query, { field: 'recordedAt', kind: 'instant', descending: true });
  },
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
