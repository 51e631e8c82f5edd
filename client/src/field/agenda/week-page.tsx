import { type PlannedDay, plannedWeek } from '@kladde/shared/field/agenda/week';
import { absenceLabels } from '@kladde/shared/orders/planning/records';
import { isWeekend } from '@kladde/shared/orders/planning/slots';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import CalendarOff from 'lucide-solid/icons/calendar-off';
import { Index, type JSX, Show } from 'solid-js';
import { formatDay } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { timeZone, today } from '../../base/language/time-zone';
import { createQuery } from '../../store/query';
import { useStore } from '../../store/store';
import { Badge } from '../../ui/feedback/badge';
import { Card } from '../../ui/layout/card';
import { Page } from '../../ui/layout/page';
import { List, ListRow } from '../../ui/lists/list';
import { fieldWords } from '../phrases';
import { WeekSwitch } from '../timesheets/week-bar';
import { createWeekInAddress } from '../timesheets/week-in-address';
import { VisitRow } from './visit-row';

const free: Phrase = { de: 'Keine Termine', en: 'No appointments' };

function Day(props: { of: PlannedDay }): JSX.Element {
  const isFree = (): boolean => props.of.visits.length + props.of.absences.length === 0;
  const store = useStore();
  const isToday = (): boolean => props.of.day === today();
  const title = (): string => formatDay(props.of.day, 'short');
  const freeDay = (): JSX.Element => (
    <Show when={!isWeekend(props.of.day)}>
      <p class="muted">{`${title()} · ${t(free)}`}</p>
    </Show>
  );
  return (
    <Show when={!isFree() || (isToday() && store.hasSynced())} fallback={store.hasSynced() && freeDay()}>
      <Card
        flush
        title={title()}
        meta={isToday() ? <Badge tone="accent">{t(fieldWords.today)}</Badge> : undefined}
      >
        <List>
          <Index each={props.of.absences}>
            {(absence) => (
              <ListRow
                leading={<CalendarOff />}
                title={t(absenceLabels[absence().kind])}
                detail={absence().note}
              />
            )}
          </Index>
          <Index each={props.of.visits}>{(visit) => <VisitRow visit={visit()} />}</Index>
          <Show when={isFree()}>
            <li class="list-row muted">{t(free)}</li>
          </Show>
        </List>
      </Card>
    </Show>
  );
}

export default function WeekPage(): JSX.Element {
  const store = useStore();
  const week = createWeekInAddress();
  const days = createQuery((tx) =>
    plannedWeek(tx, { userId: store.me().id, day: week.monday(), timeZone: timeZone() }),
  );
  return (
    <Page title={t(fieldWords.week)} width="narrow">
      <WeekSwitch week={week} />
      <Index each={days()}>{(day) => <Day of={day()} />}</Index>
    </Page>
  );
}
