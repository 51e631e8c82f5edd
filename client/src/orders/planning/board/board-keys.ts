import {
  DAY_MINUTES,
  resized,
  STEP_MINUTES,
  shifted,
  slotOf,
  touchesDay,
  wallTimeOf,
} from '@kladde/shared/orders/planning/slots';
import { hasEnded } from '@kladde/shared/orders/status/status';
import { timeZone } from '../../../base/language/time-zone';
import type { Store } from '../../../store/store';
import type { Placement, Visit } from '../bookings';
import { moveVisit, type Planner } from '../create-planner';
import { unplan } from '../moves';
import type { Board } from './create-board';
import { crewAfterMove } from './rows';

const arrows: Readonly<Record<string, readonly [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A card that changes its cell is a new element, which has to be given the focus again. */
export function focusCard(appointmentId: string, rowId?: string): void {
  const card = `[data-appointment="${appointmentId}"]`;
  const inRow = document.querySelector<HTMLElement>(`[data-row="${rowId}"] ${card}`);
  (
    inRow ??
    document.querySelector<HTMLElement>(card) ??
    document.querySelector<HTMLElement>('.board')
  )?.focus();
}

/** Focuses the next card in the row, or the nearest in the next row that has any. */
function focusNeighbour(card: HTMLElement, across: number, down: number): void {
  const rows = [...document.querySelectorAll('.board-row:has(.visit)')];
  const row = rows[rows.findIndex((candidate) => candidate.contains(card)) + down];
  const cards = [...(row?.querySelectorAll<HTMLElement>('button.visit') ?? [])];
  const gap = (other: HTMLElement): number =>
    Math.abs(other.getBoundingClientRect().x - card.getBoundingClientRect().x);
  (down === 0 ? cards[cards.indexOf(card) + across] : cards.sort((a, b) => gap(a) - gap(b))[0])?.focus();
}

/** One step earlier or later, or longer or shorter. It never leaves the days that are shown. */
function steppedInTime(
  board: Board,
  { appointment, slot }: Visit,
  across: number,
  resizes: boolean,
): Placement | undefined {
  if (slot.kind === 'anytime' && (resizes || board.view() === 'day')) return undefined;
  const end = wallTimeOf(slot.endMs + across * STEP_MINUTES * 60_000, timeZone());
  const times = resizes
    ? resized(appointment, 'end', end, timeZone())
    : shifted(appointment, across * (board.view() === 'day' ? STEP_MINUTES : DAY_MINUTES), timeZone());
  const staysInView = board.days().some((day) => touchesDay(slotOf(times, timeZone()), day));
  return staysInView ? { ...times, userIds: appointment.userIds, teamId: appointment.teamId } : undefined;
}

/** The keys of a card. Enter and Space are its click. */
export function pressOnCard(
  store: Store,
  planner: Planner,
  event: KeyboardEvent,
  id: string,
  rowId: string,
): void {
  const { board } = planner;
  const [across, down] = arrows[event.key] ?? [0, 0];
  const removes = event.key === 'Delete' || event.key === 'Backspace';
  if (event.altKey || (across === 0 && down === 0 && !removes)) return;
  event.preventDefault();
  if (!removes && !event.shiftKey) {
    if (event.currentTarget instanceof HTMLElement) focusNeighbour(event.currentTarget, across, down);
    return;
  }

  void planner.change(async () => {
    const visit = board.visit(id);
    // A queued key press looks the card up again, since earlier ones may have moved it to another row.
    const reached = document.activeElement?.closest<HTMLElement>('.board-cell')?.dataset.row ?? rowId;
    const index = board.rows().findIndex((row) => row.id === reached);
    const [from, to] = [board.rows()[index], board.rows()[index + down]];
    if (!visit || hasEnded(visit.order) || !from || !to) return undefined;

    const { appointment } = visit;
    const placement =
      down === 0
        ? steppedInTime(board, visit, across, event.ctrlKey || event.metaKey)
        : { ...appointment, ...crewAfterMove(appointment, from, to, board.members()) };
    const move = await (removes
      ? unplan(store, visit.order, appointment)
      : placement && moveVisit(store, visit, placement));
    focusCard(id, to.id);
    return move;
  });
}
