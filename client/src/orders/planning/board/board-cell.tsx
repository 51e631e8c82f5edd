import { type Stretch, stretchOf, tracksOf } from '@kladde/shared/orders/planning/day-layout';
import { type Absence, absenceLabels } from '@kladde/shared/orders/planning/records';
import { isWeekend, type Slot, slotOf } from '@kladde/shared/orders/planning/slots';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { t } from '../../../base/language/locale';
import { timeZone } from '../../../base/language/time-zone';
import { useStore } from '../../../store/store';
import { absenceIcons } from '../absence-dialog';
import { clashesAt, type Placement } from '../bookings';
import { clashLook } from '../clash-badges';
import { usePlanner } from '../create-planner';
import { clashWord, personName } from '../crew-words';
import { hoursText, VisitCard } from '../visit-card';
import { cellKey } from './create-board';
import type { Row } from './rows';

function sameItems<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/** Where a minute lies on the axis, from 0 to 1. */
export function shareOf(minute: number, axis: Stretch): number {
  return (minute - axis.from) / (axis.to - axis.from);
}

function position(slot: Slot, day: string, axis: Stretch): JSX.CSSProperties {
  const { from, to } = stretchOf(slot, day, axis);
  return { '--from': shareOf(from, axis), '--to': shareOf(to, axis) };
}

/** The outline of the dragged visit at the place where it would land, with its clashes. */
function Preview(props: { placement: Placement; day: string }): JSX.Element {
  const store = useStore();
  const { board, drag } = usePlanner();
  const heldId = drag.current()?.item.visit?.id ?? '';
  const slot = createMemo(() => slotOf(props.placement, timeZone()));
  const clash = createMemo(() => clashesAt(store, heldId, props.placement)[0]);
  const tone = (): string => {
    const found = clash();
    return found ? clashLook(found).tone : 'accent';
  };
  return (
    <div class="visit" data-preview data-tone={tone()} style={position(slot(), props.day, board.axis())}>
      <span class="visit-hours">{hoursText(slot(), props.day)}</span>
      <Show when={clash()}>{(found) => <span class="visit-clash">{clashWord(found())}</span>}</Show>
    </div>
  );
}

/** One row on one day. */
export function BoardCell(props: {
  row: Row;
  day: string;
  onAbsence: (absence: Absence) => void;
}): JSX.Element {
  const store = useStore();
  const { board, landing, landsIn } = usePlanner();
  const visits = createMemo(() => board.visitsIn(props.row.id, props.day), [], { equals: sameItems });
  const tracks = createMemo(() =>
    tracksOf(visits().map(({ slot }) => stretchOf(slot, props.day, board.axis()))),
  );
  const absences = createMemo(() =>
    board.absencesOn(props.day).filter(({ userId }) => props.row.people.includes(userId)),
  );
  const isAway = (): boolean =>
    props.row.people.length > 0 &&
    props.row.people.every((id) => absences().some(({ userId }) => userId === id));
  const preview = (): Placement | undefined => {
    const target = landsIn(cellKey(props.row.id, props.day)) ? landing() : undefined;
    return typeof target === 'object' ? target.placement : undefined;
  };

  return (
    <td
      class="board-cell"
      data-row={props.row.id}
      data-day={props.day}
      data-weekend={isWeekend(props.day) || undefined}
      data-away={isAway() || undefined}
    >
      <For each={absences()}>
        {(absence) => (
          <button
            type="button"
            class="board-absence"
            title={absence.note ?? undefined}
            onClick={() => props.onAbsence(absence)}
          >
            <Dynamic component={absenceIcons[absence.kind]} />
            <span>
              {t(absenceLabels[absence.kind])}
              <span classList={{ 'visually-hidden': props.row.kind === 'person' }}>
                : {personName(store, absence.userId)}
              </span>
            </span>
          </button>
        )}
      </For>
      <div class="board-tracks" style={{ '--tracks': Math.max(0, ...tracks()) + 1 }}>
        <For each={visits().map(({ id }) => id)}>
          {(id, index) => (
            <Show when={visits().find((visit) => visit.id === id)}>
              {(visit) => (
                <VisitCard
                  visit={visit()}
                  rowId={props.row.id}
                  day={props.day}
                  style={{ ...position(visit().slot, props.day, board.axis()), '--track': tracks()[index()] }}
                />
              )}
            </Show>
          )}
        </For>
        <Show when={preview()}>{(placement) => <Preview placement={placement()} day={props.day} />}</Show>
      </div>
    </td>
  );
}
