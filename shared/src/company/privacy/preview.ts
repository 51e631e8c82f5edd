import * as v from 'valibot';
import { Count, Day, Id } from '../../base/values';

export const MAX_MENTIONS = 50;

export const personKinds = ['customer', 'contact', 'user'] as const;
export const Person = v.object({ kind: v.picklist(personKinds), id: Id });
export type Person = v.InferOutput<typeof Person>;

export const ErasedKind = v.picklist([
  'details',
  'contacts',
  'sites',
  'orders',
  'onSite',
  'notes',
  'photos',
  'voiceNotes',
  'drafts',
  'documents',
  'plans',
  'name',
  'login',
  'absences',
]);
export type ErasedKind = v.InferOutput<typeof ErasedKind>;

export const KeptKind = v.picklist([
  'invoices',
  'signed',
  'letters',
  'work',
  'workingTime',
  'approvals',
  'authorship',
]);
export type KeptKind = v.InferOutput<typeof KeptKind>;

export const ObstacleKind = v.picklist(['openOrders', 'unbilled', 'unpaid', 'unsettled', 'active']);
export type ObstacleKind = v.InferOutput<typeof ObstacleKind>;

export const ErasurePreview = v.object({
  name: v.string(),
  goes: v.array(v.object({ kind: ErasedKind, count: Count })),
  /** `until` is the last day of the legal period, where there is one. */
  stays: v.array(v.object({ kind: KeptKind, count: Count, until: v.nullable(Day) })),
  /** While there is one, nothing is erased. */
  obstacles: v.array(v.object({ kind: ObstacleKind, count: Count })),
  /** Other records that have the name, e-mail address or phone number in them. They are left to a person. */
  mentions: v.array(v.object({ entity: v.string(), id: Id, workOrderId: v.nullable(Id) })),
});
export type ErasurePreview = v.InferOutput<typeof ErasurePreview>;
