import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineTable } from '../base/define-table';
import { Count, Id, Instant, MaybeText, Quantity, recordFields, Text } from '../base/values';
import { priceLabels } from '../catalogue/records';
import { timesheetRoot } from '../company/people/roots';
import { factFields, factReferences } from '../orders/facts/records';
import { withItsOrder } from '../orders/order-part';
import { activityLabels, timeKindLabels, timeLabels } from './time/labels';

export const timeKinds = ['travel', 'work', 'pause'] as const;
export const TimeKind = v.picklist(timeKinds);
export type TimeKind = v.InferOutput<typeof TimeKind>;

/** What time with no order is booked on. */
export const activities = ['workshop', 'wholesaler', 'training', 'other'] as const;
export type Activity = (typeof activities)[number];

const whoseTime = {
  workOrderId: v.nullable(Id),
  activity: v.nullable(v.picklist(activities)),
  /** Who worked. */
  userId: Id,
  /** Who recorded the time, which may be another member of the crew. */
  recordedBy: Id,
};

/** One person's stay on an order, from the first tap on the timer to the last. */
export const Session = v.object({
  ...recordFields,
  ...whoseTime,
  startedAt: Instant,
  endedAt: v.nullable(Instant),
  /** What is running. Null once the session has ended. */
  kind: v.nullable(TimeKind),
  /** Of a person's open sessions on an order, only the latest is active. */
  active: v.boolean(),
  /** How many timer events it has. Each tap changes it, so a tap waits for the one before. */
  events: Count,
});
export type Session = v.InferOutput<typeof Session>;

/** A tap on the timer. Time entries are derived from these. */
export const TimerEvent = v.object({
  ...recordFields,
  sessionId: Id,
  workOrderId: v.nullable(Id),
  userId: Id,
  /** The event's place in the order of arrival. */
  ordinal: Count,
  kind: v.picklist([...timeKinds, 'stop']),
  at: Instant,
  deviceId: v.nullable(Id),
  clockSuspect: v.boolean(),
  late: v.boolean(),
});
export type TimerEvent = v.InferOutput<typeof TimerEvent>;

export const TimeEntry = v.object({
  ...recordFields,
  ...whoseTime,
  /** Null for time that was entered afterwards. */
  sessionId: v.nullable(Id),
  kind: TimeKind,
  startedAt: Instant,
  /** Null while the timer runs. */
  endedAt: v.nullable(Instant),
  /** The entry shares minutes with another of this person on this order. Sums count them once. */
  overlaps: v.boolean(),
  /** The device's clock was far off, ran backwards or jumped. */
  clockSuspect: v.boolean(),
  /** Why the entry was corrected. A corrected entry no longer follows its timer events. */
  correctionReason: MaybeText,
  /** The entry arrived, or was changed, after the office had locked its week. */
  afterLock: v.boolean(),
  late: v.boolean(),
});
export type TimeEntry = v.InferOutput<typeof TimeEntry>;

export const photoPhases = ['before', 'after'] as const;

export const Photo = v.object({
  ...factFields,
  /** The upload. */
  clientId: Id,
  caption: MaybeText,
  phase: v.nullable(v.picklist(photoPhases)),
  /** The upload of a copy that was drawn on, which is shown in its place. */
  drawingClientId: v.nullable(Id),
  removed: v.boolean(),
});
export type Photo = v.InferOutput<typeof Photo>;

export const Material = v.object({
  ...factFields,
  /** Null for additional material. */
  positionId: v.nullable(Id),
  description: Text,
  articleNumber: MaybeText,
  quantity: Quantity,
  unit: MaybeText,
  /** Why the quantity differs from the plan. */
  reason: MaybeText,
  removed: v.boolean(),
});
export type Material = v.InferOutput<typeof Material>;

export const withItsOrderOrPerson = {
  ...withItsOrder,
  root: (row: { readonly workOrderId: string | null; readonly userId: string }): string =>
    row.workOrderId ?? timesheetRoot(row.userId),
};

export const phaseLabels: Record<NonNullable<Photo['phase']>, Phrase> = {
  before: { de: 'Vorher', en: 'Before' },
  after: { de: 'Nachher', en: 'After' },
};

const positionUsed = {
  de: 'Auf diese Position wurde schon Material gebucht.',
  en: 'Material has already been recorded on this position.',
};

export const fieldworkTables = {
  sessions: defineTable({
    label: { de: 'Einsatz', en: 'Session' },
    record: Session,
    indexes: ['workOrderId', 'userId'],
    times: { ended: ({ endedAt }) => endedAt },
    sharing: withItsOrderOrPerson,
    quotesCollisions: true,
    naming: {
      after: 'workOrderId',
      text: ({ activity }, locale) => (activity ? activityLabels[activity][locale] : ''),
    },
    fieldLabels: { ...timeLabels, events: { de: 'Ereignisse', en: 'Events' } },
    references: { workOrderId: 'workOrders', userId: 'users', recordedBy: 'users' },
  }),
  timerEvents: defineTable({
    label: { de: 'Schritt einer Zeiterfassung', en: 'Tap on the timer' },
    record: TimerEvent,
    indexes: ['sessionId'],
    sharing: withItsOrderOrPerson,
    audited: false,
    fieldLabels: { ...timeLabels, deviceId: { de: 'Gerät', en: 'Device' } },
    references: { workOrderId: 'workOrders', sessionId: 'sessions', userId: 'users', deviceId: null },
  }),
  timeEntries: defineTable({
    label: { de: 'Zeiteintrag', en: 'Time entry' },
    record: TimeEntry,
    indexes: ['workOrderId', 'userId', 'sessionId'],
    times: { ended: ({ endedAt }) => endedAt },
    sharing: withItsOrderOrPerson,
    naming: {
      after: 'workOrderId',
      text: ({ activity, kind }, locale) =>
        (activity ? activityLabels[activity] : timeKindLabels[kind])[locale],
    },
    fieldLabels: {
      ...timeLabels,
      overlaps: { de: 'Überschneidung', en: 'Overlap' },
      correctionReason: { de: 'Grund der Korrektur', en: 'Reason for the correction' },
      afterLock: { de: 'Nach der Sperre', en: 'After the lock' },
    },
    references: { workOrderId: 'workOrders', sessionId: 'sessions', userId: 'users', recordedBy: 'users' },
  }),
  photos: defineTable({
    label: { de: 'Foto', en: 'Photo' },
    record: Photo,
    indexes: ['workOrderId'],
    sharing: withItsOrder,
    naming: { after: 'workOrderId' },
    fieldLabels: {
      caption: { de: 'Bildunterschrift', en: 'Caption' },
      phase: { de: 'Zeitpunkt', en: 'Taken', values: phaseLabels },
    },
    pictures: ['drawingClientId', 'clientId'],
    references: { ...factReferences, clientId: 'uploads', drawingClientId: 'uploads' },
    personal: { under: 'workOrderId', files: ['clientId', 'drawingClientId'], countedAs: 'photos' },
  }),
  materials: defineTable({
    label: { de: 'Material', en: 'Material' },
    record: Material,
    indexes: ['workOrderId'],
    sharing: withItsOrder,
    naming: { fields: ['description'] },
    fieldLabels: priceLabels,
    references: {
      ...factReferences,
      positionId: {
        to: 'positions',
        within: 'workOrderId',
        removed: ({ removed }) =>
          removed ? 'clear' : new Refusal('blocked', positionUsed, { reason: 'position_used' }),
      },
    },
  }),
};

/** The file that stands for a photo in lists and reports. */
export function shownFile({
  clientId,
  drawingClientId,
}: Pick<Photo, 'clientId' | 'drawingClientId'>): string {
  return drawingClientId ?? clientId;
}
