import { entryOf } from '@kladde/sync-protocol/maps';
import type { Absence } from './records';
import type { Slot } from './slots';

/** An appointment, with everyone who goes to it by name or through its team. */
export interface Booking {
  readonly id: string;
  readonly slot: Slot;
  readonly people: readonly string[];
}

export interface Clash {
  readonly userId: string;
  readonly kind: 'doubleBooked' | Absence['kind'];
}

function byPerson<B extends Booking>(bookings: readonly B[]): Map<string, B[]> {
  const lists = new Map<string, B[]>();
  for (const booking of bookings) {
    for (const userId of booking.people) entryOf(lists, userId, () => []).push(booking);
  }
  return lists;
}

/** A booking that begins as another ends does not overlap it, and one with no time fits in anywhere. */
function overlapping(bookings: readonly Booking[]): Set<string> {
  const timed = bookings
    .filter(({ slot }) => slot.kind !== 'anytime')
    .sort((a, b) => a.slot.startMs - b.slot.startMs || a.slot.endMs - b.slot.endMs);
  const ids = new Set<string>();
  let longest: Booking | undefined;
  for (const booking of timed) {
    if (longest && booking.slot.startMs < longest.slot.endMs) ids.add(longest.id).add(booking.id);
    if (!longest || booking.slot.endMs > longest.slot.endMs) longest = booking;
  }
  return ids;
}

/** By appointment, who is booked twice or is away. */
export function clashesOf(bookings: readonly Booking[], absences: readonly Absence[]): Map<string, Clash[]> {
  const clashes = new Map<string, Clash[]>();
  for (const [userId, own] of byPerson(bookings)) {
    const doubled = overlapping(own);
    const away = absences.filter((absence) => absence.userId === userId);
    for (const { id, slot } of own) {
      const absence = away.find(
        ({ firstDay, lastDay }) => firstDay <= slot.end.day && slot.start.day <= lastDay,
      );
      if (doubled.has(id)) entryOf(clashes, id, () => []).push({ userId, kind: 'doubleBooked' });
      if (absence) entryOf(clashes, id, () => []).push({ userId, kind: absence.kind });
    }
  }
  return clashes;
}
