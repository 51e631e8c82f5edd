import { windowOf } from '@kladde/shared/orders/planning/time-window';
import type { WorkOrder } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { formatDay } from '../base/language/format';
import { t } from '../base/language/locale';
import { timeZone, today } from '../base/language/time-zone';

const phrases = {
  today: { de: 'Heute', en: 'Today' },
  until: { de: 'bis {time}', en: 'until {time}' },
} satisfies Record<string, Phrase>;

export function formatNearDay(day: string): string {
  if (day === today()) return t(phrases.today);
  return formatDay(day, day.slice(0, 4) === today().slice(0, 4) ? 'short' : 'numeric');
}

function join(parts: readonly string[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}

/** `Heute, 08:00–10:00`, or '' for a span with no date. */
export function formatSpan(span: Pick<WorkOrder, 'plannedStart' | 'plannedEnd'>): string {
  const { day, from, lastDay, to } = windowOf(span, timeZone());
  if (!day) return '';
  if (lastDay)
    return `${join([formatNearDay(day), from], ', ')} – ${join([formatNearDay(lastDay), to], ', ')}`;
  return join(
    [formatNearDay(day), to && !from ? t(phrases.until, { time: to }) : join([from, to], '–')],
    ', ',
  );
}
