import type { Records } from '@kladde/shared/base/tables';
import { Attachment } from '@kladde/shared/company/files/records';
import { PlanLine, planOf } from '@kladde/shared/field/materials/plan';
import { Material, Photo, TimeEntry } from '@kladde/shared/field/records';
import { Report } from '@kladde/shared/field/reports/records';
import { VoiceNote } from '@kladde/shared/field/voice-notes/records';
import { Note } from '@kladde/shared/orders/facts/notes';
import { byRecording, isNotRemoved } from '@kladde/shared/orders/facts/records';
import * as v from 'valibot';
import { listVisible } from '../company/api/resource';
import { defineOrderParts, sorted } from '../orders/whole-order';

/** What was recorded in the field, for the answer about an order. */
export const recordedParts = defineOrderParts({
  entries: {
    notes: v.array(Note),
    voiceNotes: v.array(VoiceNote),
    timeEntries: v.array(TimeEntry),
    materials: v.array(Material),
    materialPlan: v.array(PlanLine),
    photos: v.array(v.object({ ...Photo.entries, status: Attachment.entries.status })),
    reports: v.array(Report),
  },
  async read(view, { id, allPositions: positions, changeOrders }) {
    const recorded = async <Name extends 'notes' | 'voiceNotes' | 'photos' | 'materials'>(
      table: Name,
    ): Promise<Records[Name][]> =>
      sorted(await listVisible(view, table, 'workOrderId', id), byRecording).filter(isNotRemoved);
    const timeEntries = await listVisible(view, 'timeEntries', 'workOrderId', id);
    const reports = view.caller.modules.includes('reports')
      ? await listVisible(view, 'reports', 'workOrderId', id)
      : [];
    const attachments = await listVisible(view, 'attachments', 'rootId', id);
    const fileStatus = new Map(attachments.map(({ clientId, status }) => [clientId, status]));
    const photos = await recorded('photos');
    const materials = await recorded('materials');
    const materialReasons = await listVisible(view, 'materialReasons', 'workOrderId', id);
    return {
      notes: await recorded('notes'),
      voiceNotes: await recorded('voiceNotes'),
      timeEntries: sorted(timeEntries, (a, b) => a.startedAt.localeCompare(b.startedAt)),
      materials,
      materialPlan: planOf({ positions, changeOrders, materials, materialReasons }),
      photos: photos.map((photo) => ({ ...photo, status: fileStatus.get(photo.clientId) ?? 'pending' })),
      reports: sorted(reports, (a, b) => byRecording(a, b) || a.revision - b.revision),
    };
  },
});
