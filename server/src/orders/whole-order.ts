import { bySort } from '@kladde/shared/base/by-sort';
import type { Records, TableName } from '@kladde/shared/base/tables';
import { Attachment } from '@kladde/shared/company/files/records';
import { byRecording } from '@kladde/shared/field/by-recording';
import { PlanLine, planOf } from '@kladde/shared/field/materials/plan';
import { Material, Photo, TimeEntry } from '@kladde/shared/field/records';
import { Report } from '@kladde/shared/field/reports/records';
import { VoiceNote } from '@kladde/shared/field/voice-notes/records';
import { byStart } from '@kladde/shared/orders/planning/schedule';
import { agreedPositions, byCreation, positionsOf } from '@kladde/shared/orders/positions/agreed';
import { isKept } from '@kladde/shared/orders/record-on';
import {
  Appointment,
  ChangeOrder,
  ChecklistItem,
  Milestone,
  Note,
  Position,
  WorkOrder,
} from '@kladde/shared/orders/records';
import * as v from 'valibot';
import { findVisible, listVisible, type View } from '../company/api/resource';

export const WholeChangeOrder = v.object({ ...ChangeOrder.entries, positions: v.array(Position) });

export const WholeOrder = v.object({
  ...WorkOrder.entries,
  /** Its own, and those of accepted change orders. */
  positions: v.array(Position),
  changeOrders: v.array(WholeChangeOrder),
  milestones: v.array(Milestone),
  appointments: v.array(Appointment),
  notes: v.array(Note),
  voiceNotes: v.array(VoiceNote),
  timeEntries: v.array(TimeEntry),
  materials: v.array(Material),
  materialPlan: v.array(PlanLine),
  photos: v.array(v.object({ ...Photo.entries, status: Attachment.entries.status })),
  checklist: v.array(ChecklistItem),
  reports: v.array(Report),
});
export type WholeOrder = v.InferOutput<typeof WholeOrder>;

/** An order with all that belongs to it, as far as the caller may see it. */
export async function findWholeOrder(view: View, id: string): Promise<WholeOrder | undefined> {
  const order = await findVisible(view, 'workOrders', id);
  if (!order) return undefined;

  /** Rows that compare as equal stand in the order of their ids. */
  async function children<Name extends TableName>(
    table: Name,
    field: keyof Records[Name] & string,
    compare: (a: Records[Name], b: Records[Name]) => number,
  ): Promise<Records[Name][]> {
    const rows = await listVisible(view, table, field, id);
    return rows.sort((a, b) => compare(a, b) || a.id.localeCompare(b.id));
  }

  const attachments = await listVisible(view, 'attachments', 'rootId', id);
  const fileStatus = new Map(attachments.map(({ clientId, status }) => [clientId, status]));
  const photos = (await children('photos', 'workOrderId', byRecording)).filter(isKept);
  const positions = await listVisible(view, 'positions', 'workOrderId', id);
  const changeOrders = await children('changeOrders', 'workOrderId', byCreation);
  const materials = (await children('materials', 'workOrderId', byRecording)).filter(isKept);
  const materialReasons = await listVisible(view, 'materialReasons', 'workOrderId', id);
  return {
    ...order,
    positions: agreedPositions(positions, changeOrders),
    changeOrders: changeOrders.map((change) => ({ ...change, positions: positionsOf(positions, change.id) })),
    milestones: await children('milestones', 'workOrderId', bySort),
    appointments: await children('appointments', 'workOrderId', byStart),
    notes: (await children('notes', 'workOrderId', byRecording)).filter(isKept),
    voiceNotes: (await children('voiceNotes', 'workOrderId', byRecording)).filter(isKept),
    timeEntries: await children('timeEntries', 'workOrderId', (a, b) =>
      a.startedAt.localeCompare(b.startedAt),
    ),
    materials,
    materialPlan: planOf({ positions, changeOrders, materials, materialReasons }),
    photos: photos.map((photo) => ({ ...photo, status: fileStatus.get(photo.clientId) ?? 'pending' })),
    checklist: await children('checklistItems', 'workOrderId', bySort),
    reports: view.caller.modules.includes('reports')
      ? await children('reports', 'workOrderId', (a, b) => byRecording(a, b) || a.revision - b.revision)
      : [],
  };
}
