import type { Absence } from '@kladde/shared/orders/planning/records';
import { clockText, isWeekend, wallTimeOf } from '@kladde/shared/orders/planning/slots';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import CircleDashed from 'lucide-solid/icons/circle-dashed';
import Users from 'lucide-solid/icons/users';
import { createMemo, For, type JSX, Match, Show, Switch } from 'solid-js';
import { formatDay } from '../../../base/language/format';
import { t } from '../../../base/language/locale';
import { timeZone } from '../../../base/language/time-zone';
import { createClock } from '../../../ui/clock';
import { Avatar } from '../../../ui/graphics/avatar';
import { usePlanner } from '../create-planner';
import { BoardCell, shareOf } from './board-cell';
import type { Row } from './rows';
import './board.css';

const CLOCK_PACE_MS = 30_000;

const phrases = {
  board: { de: 'Termine', en: 'Appointments' },
  who: { de: 'Wer', en: 'Who' },
} satisfies Record<string, Phrase>;

function RowHead(props: { row: Row }): JSX.Element {
  return (
    <th scope="row" class="board-who">
      <Switch fallback={<Avatar name={props.row.name} size="small" decorative />}>
        <Match when={props.row.kind === 'nobody'}>
          <CircleDashed />
        </Match>
        <Match when={props.row.kind === 'team'}>
          <Users />
        </Match>
      </Switch>
      <div>
        <div title={props.row.name}>{props.row.name}</div>
        <div class="muted" title={props.row.detail}>
          {props.row.detail}
        </div>
      </div>
    </th>
  );
}

export function BoardGrid(props: {
  onDay: (day: string) => void;
  onAbsence: (absence: Absence) => void;
}): JSX.Element {
  const { board } = usePlanner();
  const clock = createClock(CLOCK_PACE_MS);
  const now = createMemo(() => wallTimeOf(clock(), timeZone()));
  const hours = createMemo(() => {
    const { from, to } = board.axis();
    return Array.from({ length: (to - from) / 60 }, (_, index) => from + index * 60);
  });
  const nowShare = (): number => shareOf(now().minute, board.axis());
  const showsNow = (): boolean =>
    board.view() === 'day' && now().day === board.date() && nowShare() >= 0 && nowShare() <= 1;

  return (
    <section class="board" tabindex={-1} aria-label={t(phrases.board)} data-view={board.view()}>
      <table data-now={showsNow() || undefined} style={{ '--hours': hours().length, '--now': nowShare() }}>
        <thead>
          <tr class="board-row">
            <th scope="col" class="board-who muted">
              {t(phrases.who)}
            </th>
            <Show
              when={board.view() === 'week'}
              fallback={
                <th scope="col" class="board-hours">
                  <span class="visually-hidden">{formatDay(board.date(), 'long')}</span>
                  <For each={hours()}>{(minute) => <span aria-hidden="true">{clockText(minute)}</span>}</For>
                </th>
              }
            >
              <For each={board.days()}>
                {(day) => (
                  <th scope="col" class="board-day" data-weekend={isWeekend(day) || undefined}>
                    <button
                      type="button"
                      aria-current={day === now().day ? 'date' : undefined}
                      onClick={() => props.onDay(day)}
                    >
                      {formatDay(day, 'short')}
                    </button>
                  </th>
                )}
              </For>
            </Show>
          </tr>
        </thead>
        <tbody>
          <For each={board.rows().map(({ id }) => id)}>
            {(id) => (
              <Show when={board.row(id)}>
                {(row) => (
                  <tr class="board-row">
                    <RowHead row={row()} />
                    <For each={board.days()}>
                      {(day) => <BoardCell row={row()} day={day} onAbsence={props.onAbsence} />}
                    </For>
                  </tr>
                )}
              </Show>
            )}
          </For>
        </tbody>
      </table>
    </section>
  );
}
