import { durationsOf, overlapping } from '@kladde/shared/field/time/durations';
import { groupedBy } from '@kladde/sync-protocol/maps';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Clock from 'lucide-solid/icons/clock';
import { createMemo, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { createClock } from '../../ui/clock';
import { EmptyState } from '../../ui/feedback/empty-state';
import { Card } from '../../ui/layout/card';
import { TimeTotals } from '../timesheets/time-totals';
import { AddTime } from './entries/add-time';
import { EntryList } from './entries/entry-list';
import './order-times.css';

const PACE_MS = 10_000;

const phrases = {
  times: { de: 'Zeiten', en: 'Times' },
  none: { de: 'Noch keine Zeiten', en: 'No times yet' },
  how: { de: 'Sie erscheinen hier, sobald die Uhr läuft.', en: 'They appear here once the timer runs.' },
  whoCorrects: {
    de: 'Stimmt eine Zeit nicht, oder gehört sie zu einem anderen Auftrag? Teamleitung oder Büro korrigieren sie.',
    en: 'Is a time wrong, or does it belong to another order? Your team lead or the office corrects it.',
  },
} satisfies Record<string, Phrase>;

export function OrderTimes(props: { workOrderId: string }): JSX.Element {
  const store = useStore();
  const now = createClock(PACE_MS);
  const entries = createMemo(() => {
    const here = store.list('timeEntries', 'workOrderId', props.workOrderId);
    // An entry's own flag misses overlaps with the same person's time on other orders.
    const [since] = here.map(({ startedAt }) => startedAt).sort();
    const later = groupedBy(since ? store.since('timeEntries', 'ended', since) : [], ({ userId }) => userId);
    const shared = new Set(
      [...new Set(here.map(({ userId }) => userId))]
        .flatMap((userId) => [...overlapping(later.get(userId) ?? [])])
        .map(({ id }) => id),
    );
    return here
      .map((entry) => ({ ...entry, overlaps: shared.has(entry.id) }))
      .sort((a, b) => a.startedAt.localeCompare(b.startedAt));
  });
  return (
    <Card flush icon={Clock} title={t(phrases.times)} actions={<AddTime workOrderId={props.workOrderId} />}>
      <Show
        when={entries().length > 0}
        fallback={
          <EmptyState compact title={t(phrases.none)}>
            {t(phrases.how)}
          </EmptyState>
        }
      >
        <TimeTotals durations={durationsOf(entries(), now())} />
        <EntryList entries={entries()} now={now()} />
        <Show when={!store.may('time.correct') && !store.may('time.correctOwn')}>
          <p class="time-advice muted small">{t(phrases.whoCorrects)}</p>
        </Show>
      </Show>
    </Card>
  );
}
