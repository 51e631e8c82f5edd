import { dayOf } from '@kladde/shared/base/language/zoned';
import { agendaOf, type Visit } from '@kladde/shared/field/agenda/agenda';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import CalendarCheck from 'lucide-solid/icons/calendar-check';
import { createMemo, Index, type JSX, Show } from 'solid-js';
import { formatDay } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { timeZone } from '../../base/language/time-zone';
import { orderWords } from '../../orders/phrases';
import { createQuery } from '../../store/query';
import { useStore } from '../../store/store';
import { createClock } from '../../ui/clock';
import { EmptyState } from '../../ui/feedback/empty-state';
import { Card, Section } from '../../ui/layout/card';
import { Page } from '../../ui/layout/page';
import { createGrowingList } from '../../ui/lists/growing-list';
import { List } from '../../ui/lists/list';
import { NewOrderLink } from '../directory/new-order-link';
import { fieldWords } from '../phrases';
import { ForgottenTimers } from '../time/forgotten-timers';
import { myTimerOn } from '../time/timer';
import { TimerCards } from '../time/timer-cards';
import { NextJob } from './next-job';
import { VisitRow } from './visit-row';

const PACE_MS = 30_000;
/** What fits under the next job on a tablet that stands upright. */
const FIRST_VISITS = 6;

const phrases = {
  today: { de: 'Außerdem heute', en: 'Also today' },
  overdue: { de: 'Liegengeblieben', en: 'Overdue' },
  coming: { de: 'Die nächsten Tage', en: 'The coming days' },
  done: { de: 'Heute erledigt', en: 'Completed today' },
  free: { de: 'Für heute steht nichts mehr an', en: 'Nothing more is planned for today' },
  freeMeans: { de: 'Neue Aufträge erscheinen hier von selbst.', en: 'New orders appear here by themselves.' },
} satisfies Record<string, Phrase>;

function Visits(props: { title: Phrase; visits: readonly Visit[] }): JSX.Element {
  const shown = createGrowingList(() => props.visits, FIRST_VISITS);
  return (
    <Show when={props.visits.length > 0}>
      <Section title={t(props.title)} meta={props.visits.length}>
        <Card flush>
          <List>
            <Index each={shown()}>{(visit) => <VisitRow visit={visit()} />}</Index>
          </List>
        </Card>
      </Section>
    </Show>
  );
}

export default function TodayPage(): JSX.Element {
  const store = useStore();
  const now = createClock(PACE_MS);
  const day = createMemo(() => dayOf(now(), timeZone()));
  const agenda = createQuery((tx) =>
    agendaOf(tx, { userId: store.me().id, day: day(), timeZone: timeZone() }),
  );
  const runningOn = (visit: Visit | undefined): string | undefined =>
    visit && myTimerOn(store, visit.order.id) && visit.order.id;
  const free = (): JSX.Element => (
    <Card>
      <EmptyState icon={CalendarCheck} title={t(phrases.free)}>
        {t(phrases.freeMeans)}
      </EmptyState>
    </Card>
  );
  return (
    <Page
      title={t(fieldWords.today)}
      meta={formatDay(day(), 'long')}
      actions={<NewOrderLink />}
      width="narrow"
    >
      <ForgottenTimers />
      <Show when={agenda()}>
        {(lists) => (
          <>
            <TimerCards exceptOrderId={runningOn(lists().next)} />
            <Show when={lists().next} fallback={store.hasSynced() && free()}>
              {(next) => (
                <Show when={next().order.id} keyed>
                  {(_id) => <NextJob visit={next()} />}
                </Show>
              )}
            </Show>
            <Visits title={phrases.today} visits={lists().today} />
            <Visits title={phrases.overdue} visits={lists().overdue} />
            <Visits title={orderWords.undated} visits={lists().undated} />
            <Visits title={phrases.coming} visits={lists().coming} />
            <Visits title={phrases.done} visits={lists().done} />
          </>
        )}
      </Show>
    </Page>
  );
}
