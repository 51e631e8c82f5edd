import type { FieldLabels } from '@kladde/sync-protocol/labels';
import type { Phrase } from '@kladde/sync-protocol/phrase';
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
  kind: { values: { ...timeKindLabels, stop: { de: 'Ende', en: 'Stop' } } },
  activity: { de: 'Tätigkeit', en: 'Activity', values: activityLabels },
  recordedBy: { de: 'Erfasst von', en: 'Recorded by' },
  clockSuspect: { de: 'Uhrzeit prüfen', en: 'Check the time' },
} satisfies FieldLabels;
