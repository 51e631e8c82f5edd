import { DAY_MINUTES, type Slot, STEP_MINUTES } from './slots';

/** Minutes of one day, from and up to. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

const WORKING_DAY: Stretch = { from: 7 * 60, to: 18 * 60 };
const FIRST_VISIT = 8 * 60;

/** The working day, widened to whole hours around every start and end that falls on this day. */
export function axisOf(slots: readonly Slot[], day: string): Stretch {
  const minutes = slots
    .filter(({ kind }) => kind !== 'anytime')
    .flatMap(({ start, end }) => [start, end])
    .filter((time) => time.day === day)
    .map(({ minute }) => minute);
  return {
    from: Math.max(0, Math.floor((Math.min(WORKING_DAY.from + 1, ...minutes) - 1) / 60) * 60),
    to: Math.min(DAY_MINUTES, Math.ceil((Math.max(WORKING_DAY.to - 1, ...minutes) + 1) / 60) * 60),
  };
}

/** The part of the axis that a slot covers. It is one step at least, even in an hour that repeats. */
export function stretchOf({ start, end }: Slot, day: string, axis: Stretch): Stretch {
  const from = Math.min(Math.max(start.day < day ? 0 : start.minute, axis.from), axis.to - STEP_MINUTES);
  const to = Math.min(end.day > day ? DAY_MINUTES : end.minute, axis.to);
  return { from, to: Math.max(to, from + STEP_MINUTES) };
}

/** For stretches in order of their start, the first track in which each has room. */
export function tracksOf(stretches: readonly Stretch[]): number[] {
  const freeFrom: number[] = [];
  return stretches.map(({ from, to }) => {
    const free = freeFrom.findIndex((minute) => minute <= from);
    const track = free < 0 ? freeFrom.length : free;
    freeFrom[track] = to;
    return track;
  });
}

/** The first minute from 8 o'clock with this much free time after it, or 8 o'clock if the day is full. */
export function firstGap(slots: readonly Slot[], day: string, minutes: number): number {
  const taken = slots
    .filter(({ kind }) => kind !== 'anytime')
    .map((slot) => stretchOf(slot, day, { from: 0, to: DAY_MINUTES }))
    .sort((a, b) => a.from - b.from);
  let free = FIRST_VISIT;
  for (const { from, to } of taken) {
    if (from < free + minutes) free = Math.max(free, Math.ceil(to / STEP_MINUTES) * STEP_MINUTES);
  }
  return free + minutes <= DAY_MINUTES ? free : FIRST_VISIT;
}
