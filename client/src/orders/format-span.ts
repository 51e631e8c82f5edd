import { windowOf } from '@kladde/shared/orders/planning/time-window';
import type { WorkOrder } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { t } from '../base/language/locale';
import { formatNearDay } from '../base/language/near-day';
import { timeZone } from '../base/language/time-zone';

const until: Phrase = { de: 'bis {time}', en: 'until {time}' };

function join(parts: readonly string[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}

/** `Heute, 08:00–10:00`, or '' for a span with no date. */
export function formatSpan(span: Pick<WorkOrder, 'plannedStart' | 'plannedEnd'>): string {
  const { day, from, lastDay, to } = windowOf(span, timeZone());
  if (!day) return '';
  if (lastDay)
    return `${join([formatNearDay(day), from], ', ')} – ${join([formatNearDay(lastDay), to], ', ')}`;
  return join([formatNearDay(day), to && !from ? t(until, { time: to }) : join([from, to], '–')], ', ');
}
