import { firstGap } from '@kladde/shared/orders/planning/day-layout';
import {
  instantOf,
  minutesBetween,
  resized,
  shifted,
  snapped,
  type WallTime,
} from '@kladde/shared/orders/planning/slots';
import type { WorkOrder } from '@kladde/shared/orders/records';
import { timeZone } from '../../../base/language/time-zone';
import type { Placement, Visit } from '../bookings';
import type { Board } from './create-board';
import { crewAfterMove, crewOfRow, type Row } from './rows';

const NEW_MINUTES = 120;

/** A place on the board. In the week view its minute is 0. */
export interface Spot extends WallTime {
  readonly row: Row;
}

export type Grip = 'whole' | 'start' | 'end';

/** An unplanned order, or an appointment with the spot where it was picked up. */
export type Held =
  | { readonly order: WorkOrder; readonly visit?: undefined }
  | { readonly order: WorkOrder; readonly visit: Visit; readonly grip: Grip; readonly from: Spot };

function newPlacement(board: Board, { row, day, minute }: Spot): Placement {
  const taken = board.visitsIn(row.id, day).map(({ slot }) => slot);
  const start = board.view() === 'day' ? snapped(minute) : firstGap(taken, day, NEW_MINUTES);
  return {
    ...crewOfRow(row),
    startsAt: instantOf({ day, minute: start }, timeZone()),
    endsAt: instantOf({ day, minute: start + NEW_MINUTES }, timeZone()),
  };
}

/** Where the dragged order or appointment would land if it were dropped at this spot. */
export function placementAt(board: Board, held: Held, spot: Spot): Placement {
  if (!held.visit) return newPlacement(board, spot);
  const { appointment, slot } = held.visit;
  if (held.grip !== 'whole') {
    const times = resized(
      appointment,
      held.grip,
      { day: spot.day, minute: snapped(spot.minute) },
      timeZone(),
    );
    return { ...times, userIds: appointment.userIds, teamId: appointment.teamId };
  }
  const distance = minutesBetween(
    held.from,
    spot.day === held.from.day && slot.kind === 'anytime' ? held.from : spot,
  );
  const staysOffGrid = board.view() === 'week' || snapped(distance) === 0;
  const minutes = staysOffGrid
    ? snapped(distance)
    : snapped(slot.start.minute + distance) - slot.start.minute;
  return {
    ...shifted(appointment, minutes, timeZone()),
    ...crewAfterMove(appointment, held.from.row, spot.row, board.members()),
  };
}
