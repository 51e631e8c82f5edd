import { addDays } from '@kladde/shared/base/language/zoned';
import { Day } from '@kladde/shared/base/values';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import ChevronLeft from 'lucide-solid/icons/chevron-left';
import ChevronRight from 'lucide-solid/icons/chevron-right';
import { createEffect, createSignal, type JSX, Show } from 'solid-js';
import * as v from 'valibot';
import { t } from '../../../base/language/locale';
import { today } from '../../../base/language/time-zone';
import { Button, IconButton } from '../../../ui/controls/button';
import { SegmentedControl } from '../../../ui/fields/choices';
import { DayField } from '../../../ui/fields/day-field';
import { isPhone } from '../../../ui/layout/media';
import { usePlanner } from '../create-planner';
import { planningWords } from '../phrases';
import type { View } from './create-board';
import type { Grouping } from './rows';

const phrases = {
  today: { de: 'Heute', en: 'Today' },
  earlier: { de: 'Früher', en: 'Earlier' },
  later: { de: 'Später', en: 'Later' },
  date: { de: 'Datum', en: 'Date' },
  view: { de: 'Ansicht', en: 'View' },
  day: { de: 'Tag', en: 'Day' },
  week: { de: 'Woche', en: 'Week' },
  rows: { de: 'Zeilen', en: 'Rows' },
  people: { de: 'Personen', en: 'People' },
} satisfies Record<string, Phrase>;

export type Choose = (choice: { date?: string; view?: View; by?: Grouping }) => void;

export function BoardToolbar(props: { onChoose: Choose }): JSX.Element {
  const { board } = usePlanner();
  const [typed, setTyped] = createSignal('');
  createEffect(() => setTyped(board.date()));
  const step = (direction: number): void =>
    props.onChoose({ date: addDays(board.date(), direction * board.days().length) });

  return (
    <div class="board-toolbar">
      <Button onClick={() => props.onChoose({ date: today() })}>{t(phrases.today)}</Button>
      <IconButton icon={ChevronLeft} label={t(phrases.earlier)} onClick={() => step(-1)} />
      <IconButton icon={ChevronRight} label={t(phrases.later)} onClick={() => step(1)} />
      <div class="board-date" onChange={() => v.is(Day, typed()) && props.onChoose({ date: typed() })}>
        <DayField hideLabel label={t(phrases.date)} value={typed()} onChange={setTyped} />
      </div>
      <SegmentedControl
        hideLabel
        label={t(phrases.view)}
        value={board.view()}
        onChange={(view) => props.onChoose({ view })}
        options={[
          { value: 'day', label: t(phrases.day) },
          { value: 'week', label: t(phrases.week) },
        ]}
      />
      <Show when={!isPhone()}>
        <SegmentedControl
          hideLabel
          label={t(phrases.rows)}
          value={board.grouping()}
          onChange={(by) => props.onChoose({ by })}
          options={[
            { value: 'person', label: t(phrases.people) },
            { value: 'team', label: t(planningWords.teams) },
          ]}
        />
      </Show>
    </div>
  );
}
