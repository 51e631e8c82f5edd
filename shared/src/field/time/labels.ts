import type { FieldLabels } from '@kladde/sync-protocol/labels';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { orderPartLabels } from '../../orders/labels';
import type { Activity, TimeKind } from '../records';

export const timeKindLabels: Record<TimeKind, Phrase> = {
  travel: { de: 'Fahrt', en: 'Travel' },
  work: { de: 'Arbeit', en: 'Work' },
  pause: { de: 'Pause', en: 'Pause' },
};

export const activityLabels: Record<Activity, Phrase> = {
  workshop: { de: 'Werkstatt', en: 'Workshop' },
  wholesaler: { de: 'Großhandel', en: 'Wholesaler' },
  training: { de: 'Schulung', en: 'Training' },
  other: { de: 'Sonstiges', en: 'Other' },
};

export const timeLabels = {
  ...orderPartLabels,
  kind: { values: { ...timeKindLabels, stop: { de: 'Ende', en: 'Stop' } } },
  activity: { de: 'Tätigkeit', en: 'Activity', values: activityLabels },
  recordedBy: { de: 'Erfasst von', en: 'Recorded by' },
  sessionId: { de: 'Einsatz', en: 'Session' },
  clockSuspect: { de: 'Uhrzeit prüfen', en: 'Check the time' },
} satisfies FieldLabels;
