import { type Clash, clashesOf } from '@kladde/shared/orders/planning/clashes';
import { type Members, membersByTeam } from '@kladde/shared/orders/planning/crew';
import { axisOf, type Stretch } from '@kladde/shared/orders/planning/day-layout';
import type { Absence } from '@kladde/shared/orders/planning/records';
import { DAY_MINUTES, instantOf, touchesDay, weekOf } from '@kladde/shared/orders/planning/slots';
import { isSame } from '@kladde/sync-protocol/canonical';
import { entryOf } from '@kladde/sync-protocol/maps';
import { type Accessor, createMemo } from 'solid-js';
import { timeZone } from '../../../base/language/time-zone';
import type { Store } from '../../../store/store';
import { stillToDo, type Visit, visitsAround } from '../bookings';
import { type Grouping, type Row, rowsOf, rowsShowing } from './rows';

export type View = 'day' | 'week';

export interface Choice {
  readonly date: Accessor<string>;
  readonly view: Accessor<View>;
  readonly grouping: Accessor<Grouping>;
}

/** What the board shows. All of it is reactive. */
export interface Board extends Choice {
  days(): readonly string[];
  axis(): Stretch;
  rows(): readonly Row[];
  row(id: string): Row | undefined;
  members(): Members;
  visits(): readonly Visit[];
  visit(id: string): Visit | undefined;
  visitsIn(rowId: string, day: string): readonly Visit[];
  absencesOn(day: string): readonly Absence[];
  clashes(appointmentId: string): readonly Clash[];
}

export function cellKey(rowId: string, day: string): string {
  return `${rowId} ${day}`;
}

export function createBoard(store: Store, choice: Choice): Board {
  const days = createMemo(() => (choice.view() === 'day' ? [choice.date()] : weekOf(choice.date())));
  const members = createMemo(() => membersByTeam(store.all('memberships')));
  const rows = createMemo(() => rowsOf(store, choice.grouping(), members()));
  const rowsById = createMemo(() => new Map(rows().map((row) => [row.id, row])));

  const nearby = createMemo((earlier: ReadonlyMap<string, Visit>) => {
    const day = days()[0] ?? choice.date();
    const at = (minute: number): number => Date.parse(instantOf({ day, minute }, timeZone()));
    const visits = visitsAround(store, at(0), at(days().length * DAY_MINUTES));
    return new Map(visits.map((visit) => [visit.id, keptIfUnchanged(earlier.get(visit.id), visit)]));
  }, new Map<string, Visit>());
  const visits = createMemo(() =>
    [...nearby().values()].filter(({ slot }) => days().some((day) => touchesDay(slot, day))),
  );
  const clashes = createMemo(() => clashesOf(stillToDo([...nearby().values()]), store.all('absences')));

  const cells = createMemo(() => {
    const byCell = new Map<string, Visit[]>();
    for (const visit of visits()) {
      const touched = days().filter((day) => touchesDay(visit.slot, day));
      for (const rowId of rowsShowing(rows(), visit)) {
        for (const day of touched) entryOf(byCell, cellKey(rowId, day), () => []).push(visit);
      }
    }
    return byCell;
  });
  const absences = createMemo(() => {
    const all = store.all('absences');
    return new Map(
      days().map((day) => [day, all.filter(({ firstDay, lastDay }) => firstDay <= day && day <= lastDay)]),
    );
  });

  return {
    ...choice,
    days,
    axis: createMemo(
      () =>
        axisOf(
          visits().map(({ slot }) => slot),
          choice.date(),
        ),
      undefined,
      { equals: isSame },
    ),
    rows,
    row: (id) => rowsById().get(id),
    members,
    visits,
    visit: (id) => nearby().get(id),
    visitsIn: (rowId, day) => cells().get(cellKey(rowId, day)) ?? [],
    absencesOn: (day) => absences().get(day) ?? [],
    clashes: (id) => clashes().get(id) ?? [],
  };
}

/** One move then redraws one card, however many the board holds. */
function keptIfUnchanged(earlier: Visit | undefined, visit: Visit): Visit {
  const isUnchanged =
    earlier?.appointment === visit.appointment &&
    earlier.order === visit.order &&
    earlier.slot.start.minute === visit.slot.start.minute &&
    earlier.people.join() === visit.people.join();
  return isUnchanged ? earlier : visit;
}
