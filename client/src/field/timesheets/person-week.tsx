import { formatDuration } from '@kladde/shared/base/language/format';
import { addDays } from '@kladde/shared/base/language/zoned';
import { hintText } from '@kladde/shared/field/timesheets/flags';
import { type SheetDay, type Timesheet, workedMs } from '@kladde/shared/field/timesheets/timesheet';
import { absenceLabels } from '@kladde/shared/orders/planning/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import CircleAlert from 'lucide-solid/icons/circle-exclamation-point';
import Clock from 'lucide-solid/icons/clock';
import { createMemo, For, Index, type JSX, Show } from 'solid-js';
import { formatDay } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { today } from '../../base/language/time-zone';
import { Badge } from '../../ui/feedback/badge';
import { EmptyState } from '../../ui/feedback/empty-state';
import { Card } from '../../ui/layout/card';
import { AddTime } from '../time/entries/add-time';
import { EntryList } from '../time/entries/entry-list';
import type { Week } from './create-week';
import { TimeTotals } from './time-totals';
import { timeWords } from './time-words';
import './timesheets.css';

const phrases = {
  none: { de: 'Keine Zeiten in dieser Woche', en: 'No time in this week' },
  how: {
    de: 'Zeiten kommen von der Uhr am Auftrag, oder Sie tragen sie nach.',
    en: "Time comes from an order's timer, or you add it afterwards.",
  },
  law: { de: 'Hinweise zum Arbeitszeitgesetz', en: 'Hints on the Working Time Act' },
} satisfies Record<string, Phrase>;

function DayCard(props: { day: SheetDay; sheet: Timesheet; week: Week }): JSX.Element {
  const entries = createMemo(() => props.sheet.entries.filter(({ id }) => props.day.entryIds.includes(id)));
  return (
    <Show when={entries().length + props.day.absences.length > 0}>
      <Card
        flush
        title={formatDay(props.day.day, 'short')}
        meta={entries().length > 0 ? formatDuration(workedMs(props.day)) : undefined}
        actions={<For each={props.day.absences}>{(kind) => <Badge>{t(absenceLabels[kind])}</Badge>}</For>}
      >
        <Show when={props.day.hints.length > 0}>
          <ul class="timesheet-hints" aria-label={t(phrases.law)}>
            <For each={props.day.hints}>
              {(hint) => (
                <li>
                  <CircleAlert />
                  {t(hintText(hint))}
                </li>
              )}
            </For>
          </ul>
        </Show>
        <Show when={entries().length > 0}>
          <EntryList
            entries={entries()}
            now={props.week.now()}
            day={props.day.day}
            onSaved={props.week.reload}
          />
        </Show>
      </Card>
    </Show>
  );
}

export function PersonWeek(props: { userId: string; week: Week }): JSX.Element {
  const { week } = props;
  const sheet = createMemo(() => week.sheetOf(props.userId));
  const isEmpty = (): boolean =>
    sheet().days.every(({ entryIds, absences }) => entryIds.length + absences.length === 0);
  const likelyDay = (): string => (today() > addDays(week.monday(), 6) ? week.monday() : today());
  return (
    <>
      <Card
        flush
        title={t(timeWords.total)}
        meta={formatDuration(workedMs(sheet()))}
        actions={<AddTime userId={props.userId} day={likelyDay()} />}
      >
        <Show
          when={!isEmpty()}
          fallback={
            <EmptyState icon={Clock} title={t(phrases.none)}>
              {t(phrases.how)}
            </EmptyState>
          }
        >
          <TimeTotals
            durations={{ work: sheet().workMs, travel: sheet().travelMs, pause: sheet().pauseMs }}
          />
        </Show>
      </Card>
      <Index each={sheet().days}>{(day) => <DayCard day={day()} sheet={sheet()} week={week} />}</Index>
    </>
  );
}
