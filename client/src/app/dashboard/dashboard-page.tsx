import { hoursPerDay } from '@kladde/shared/app/dashboard/figures';
import { addDays, dayOf, instantAt } from '@kladde/shared/base/language/zoned';
import { touchesDay, weekOf } from '@kladde/shared/orders/planning/slots';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { formatDay } from '../../base/language/format';
import { locale, t } from '../../base/language/locale';
import { timeZone } from '../../base/language/time-zone';
import { ReviewReminder } from '../../company/console/restore/review-reminder';
import { dashboardParts } from '../../company/page-parts';
import { isOpenToMe } from '../../company/people/access';
import { NewOrderButton } from '../../orders/order-list';
import { MINUTE_MS } from '../../orders/orders-in-need';
import { visitsAround } from '../../orders/planning/bookings';
import { useStore } from '../../store/store';
import { createClock } from '../../ui/clock';
import { Split } from '../../ui/layout/layout';
import { Page } from '../../ui/layout/page';
import { HoursChart, StatusChart } from './charts';
import { FirstSteps } from './first-steps';
import { AwayToday, TodaysAppointments, WorkingNow } from './today';
import './dashboard.css';
import { ForgottenTimers } from '../../field/time/forgotten-timers';

const phrases = {
  title: { de: 'Übersicht', en: 'Dashboard' },
  needsYou: { de: 'Was auf Sie wartet', en: 'What needs you' },
  clear: { de: 'Nichts zu tun', en: 'Nothing to do' },
} satisfies Record<string, Phrase>;

function Tiles(): JSX.Element {
  const store = useStore();
  const tiles = dashboardParts
    .all()
    .flatMap(({ createTiles }) => createTiles?.(store) ?? [])
    .sort((a, b) => a.position - b.position);
  return (
    <ul class="tiles" aria-label={t(phrases.needsYou)}>
      <For each={tiles.filter(isOpenToMe)}>
        {(tile) => {
          const count = createMemo(tile.count);
          return (
            <li>
              <a class="card tile" href={tile.href} data-tone={count() > 0 ? tile.tone : 'neutral'}>
                <strong>{count().toLocaleString(locale())}</strong>
                <span>{t(tile.label)}</span>
                <span class="muted small">{t(count() > 0 ? tile.advice : phrases.clear)}</span>
              </a>
            </li>
          );
        }}
      </For>
    </ul>
  );
}

export default function DashboardPage(): JSX.Element {
  const store = useStore();
  const now = createClock(MINUTE_MS);
  const day = createMemo(() => dayOf(now(), timeZone()));
  const week = createMemo(() => weekOf(day()));
  const visits = createMemo(() => {
    const [monday = day()] = week();
    return visitsAround(store, Date.parse(monday), Date.parse(addDays(monday, 7)));
  });
  const todays = createMemo(() => visits().filter(({ slot }) => touchesDay(slot, day())));
  const weekStart = createMemo(() => instantAt(week()[0] ?? day(), '00:00', timeZone()));
  const hours = createMemo(() =>
    hoursPerDay(week(), visits(), store.since('timeEntries', 'ended', weekStart()), {
      now: now(),
      timeZone: timeZone(),
    }),
  );
  return (
    <Page title={t(phrases.title)} meta={formatDay(day(), 'long')} actions={<NewOrderButton />}>
      <ReviewReminder />
      <Show when={store.hasSynced()}>
        <FirstSteps />
      </Show>
      <ForgottenTimers />
      <Tiles />
      <Split
        aside={
          <>
            <WorkingNow day={day()} />
            <AwayToday day={day()} />
            <StatusChart />
          </>
        }
      >
        <TodaysAppointments visits={todays()} day={day()} />
        <HoursChart week={hours()} today={day()} />
      </Split>
    </Page>
  );
}
