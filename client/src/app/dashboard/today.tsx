import { dayOf } from '@kladde/shared/base/language/zoned';
import { openSessions } from '@kladde/shared/field/agenda/agenda';
import type { Session } from '@kladde/shared/field/records';
import { timeKindLabels } from '@kladde/shared/field/time/labels';
import { absenceLabels } from '@kladde/shared/orders/planning/records';
import { clockText } from '@kladde/shared/orders/planning/slots';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, For, Index, type JSX, Show } from 'solid-js';
import { formatDay, formatDayOf, formatTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { timeZone } from '../../base/language/time-zone';
import type { Visit } from '../../orders/planning/bookings';
import { crewText, personName } from '../../orders/planning/crew-words';
import { StatusBadge } from '../../orders/status/status-badge';
import { useStore } from '../../store/store';
import { Badge } from '../../ui/feedback/badge';
import { EmptyState } from '../../ui/feedback/empty-state';
import { Avatar } from '../../ui/graphics/avatar';
import { Card } from '../../ui/layout/card';
import { List, ListRow } from '../../ui/lists/list';

const MAX_VISITS = 12;

const phrases = {
  working: { de: 'Gerade im Einsatz', en: 'Working now' },
  nobody: { de: 'Keine Uhr läuft', en: 'No timer is running' },
  whoShows: {
    de: 'Wer auf seinem Gerät die Zeit startet, erscheint hier.',
    en: 'Whoever starts the timer on their device appears here.',
  },
  since: { de: '{kind} seit {time}', en: '{kind} since {time}' },
  noOrder: { de: 'Ohne Auftrag', en: 'No order' },
  appointments: { de: 'Termine heute', en: "Today's appointments" },
  board: { de: 'Zur Plantafel', en: 'Open the board' },
  more: { de: '{count} weitere auf der Plantafel', en: '{count} more on the board' },
  free: { de: 'Für heute ist nichts geplant', en: 'Nothing is planned for today' },
  plan: { de: 'Auf der Plantafel geben Sie Aufträgen einen Termin.', en: 'Give orders a date on the board.' },
  away: { de: 'Heute abwesend', en: 'Away today' },
  until: { de: 'bis {day}', en: 'until {day}' },
} satisfies Record<string, Phrase>;

function SessionRow(props: { session: Session; day: string }): JSX.Element {
  const store = useStore();
  const order = createMemo(() => store.get('workOrders', props.session.workOrderId));
  const name = (): string => personName(store, props.session.userId);
  const place = (): string | undefined =>
    (store.get('sites', order()?.siteId) ?? store.get('customers', order()?.customerId))?.name;
  const since = (): string =>
    store.list('timeEntries', 'sessionId', props.session.id).find(({ endedAt }) => endedAt === null)
      ?.startedAt ?? props.session.startedAt;
  // A timer from an earlier day was probably forgotten.
  const isStale = (): boolean => dayOf(since(), timeZone()) < props.day;
  return (
    <ListRow
      href={order() && `/orders/${props.session.workOrderId}`}
      leading={<Avatar name={name()} decorative />}
      title={name()}
      detail={[order()?.title ?? t(phrases.noOrder), place()].filter(Boolean).join(' · ')}
    >
      <Badge tone={isStale() || props.session.kind === 'pause' ? 'warning' : 'success'}>
        {t(phrases.since, {
          kind: t(timeKindLabels[props.session.kind ?? 'work']),
          time: `${isStale() ? `${formatDayOf(since(), 'short')}, ` : ''}${formatTime(since())}`,
        })}
      </Badge>
    </ListRow>
  );
}

export function WorkingNow(props: { day: string }): JSX.Element {
  const store = useStore();
  const running = createMemo(() =>
    openSessions(store.since('sessions', 'ended')).filter(({ active }) => active),
  );
  return (
    <Card flush title={t(phrases.working)} meta={running().length || undefined}>
      <Show
        when={running().length > 0}
        fallback={
          <EmptyState compact title={t(phrases.nobody)}>
            {t(phrases.whoShows)}
          </EmptyState>
        }
      >
        <List>
          <For each={running()}>{(session) => <SessionRow session={session} day={props.day} />}</For>
        </List>
      </Show>
    </Card>
  );
}

export function TodaysAppointments(props: { visits: readonly Visit[]; day: string }): JSX.Element {
  const store = useStore();
  const time = ({ slot }: Visit): string =>
    slot.kind === 'anytime' || slot.start.day < props.day ? '–' : clockText(slot.start.minute);
  const detail = ({ order, appointment }: Visit): string =>
    [store.get('customers', order.customerId)?.name, crewText(store, appointment)]
      .filter(Boolean)
      .join(' · ');
  return (
    <Card
      flush
      title={t(phrases.appointments)}
      meta={props.visits.length || undefined}
      actions={store.may('orders.plan') && <a href="/planning">{t(phrases.board)}</a>}
    >
      <Show
        when={props.visits.length > 0}
        fallback={
          <EmptyState compact title={t(phrases.free)}>
            {t(phrases.plan)}
          </EmptyState>
        }
      >
        <List>
          <Index each={props.visits.slice(0, MAX_VISITS)}>
            {(visit) => (
              <ListRow
                href={`/orders/${visit().order.id}`}
                leading={<span class="visit-time muted">{time(visit())}</span>}
                title={visit().order.title}
                detail={detail(visit())}
                trailing={<StatusBadge status={visit().order.status} />}
              />
            )}
          </Index>
          <Show when={props.visits.length > MAX_VISITS}>
            <ListRow
              href={store.may('orders.plan') ? '/planning' : undefined}
              title={t(phrases.more, { count: String(props.visits.length - MAX_VISITS) })}
            />
          </Show>
        </List>
      </Show>
    </Card>
  );
}

export function AwayToday(props: { day: string }): JSX.Element {
  const store = useStore();
  const absences = createMemo(() =>
    store
      .all('absences')
      .filter(({ firstDay, lastDay }) => firstDay <= props.day && props.day <= lastDay)
      .sort((a, b) => a.lastDay.localeCompare(b.lastDay)),
  );
  return (
    <Show when={absences().length > 0}>
      <Card flush title={t(phrases.away)}>
        <List>
          <For each={absences()}>
            {({ userId, kind, lastDay }) => (
              <ListRow
                leading={<Avatar name={personName(store, userId)} decorative />}
                title={personName(store, userId)}
                detail={t(phrases.until, { day: formatDay(lastDay, 'short') })}
                trailing={<Badge>{t(absenceLabels[kind])}</Badge>}
              />
            )}
          </For>
        </List>
      </Card>
    </Show>
  );
}
