import { dayOf } from '@kladde/shared/base/language/zoned';
import type { TimeEntry } from '@kladde/shared/field/records';
import type { Span } from '@kladde/shared/field/time/durations';
import { activityLabels } from '@kladde/shared/field/time/labels';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { formatTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { formatNearDay } from '../../base/language/near-day';
import { timeZone } from '../../base/language/time-zone';
import type { Store } from '../../store/store';

export const timeWords = {
  add: { de: 'Zeit nachtragen', en: 'Add time' },
  reason: { de: 'Grund', en: 'Reason' },
  day: { de: 'Tag', en: 'Day' },
  person: { de: 'Person', en: 'Person' },
  total: { de: 'Arbeitszeit', en: 'Working time' },
  timesheets: { de: 'Stundenzettel', en: 'Timesheets' },
} satisfies Record<string, Phrase>;

const phrases = {
  since: { de: 'seit {time}', en: 'since {time}' },
  otherOrder: { de: 'Anderer Auftrag', en: 'Another order' },
} satisfies Record<string, Phrase>;

/** The order's title or the activity. An order that is not on the device is not named. */
export function bookedOn(
  store: Store,
  { workOrderId, activity }: Pick<TimeEntry, 'workOrderId' | 'activity'>,
): string {
  if (activity) return t(activityLabels[activity]);
  return store.get('workOrders', workOrderId)?.title ?? t(phrases.otherOrder);
}

/** `Heute, 08:00–10:00`. The day that a heading already names is left out. */
export function formatStretch({ startedAt, endedAt }: Span, knownDay?: string): string {
  const day = dayOf(startedAt, timeZone());
  const [prefix, from] = [day === knownDay ? '' : `${formatNearDay(day)}, `, formatTime(startedAt)];
  if (endedAt === null) return prefix + t(phrases.since, { time: from });
  const lastDay = dayOf(endedAt, timeZone());
  return `${prefix}${from}–${lastDay === day ? '' : `${formatNearDay(lastDay)}, `}${formatTime(endedAt)}`;
}
