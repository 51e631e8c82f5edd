import { reportClockJump } from '@kladde/shared/field/time/timer';
import { type ClockReading, hasJumped } from '@kladde/shared/field/timesheets/clock-jump';
import { onCleanup } from 'solid-js';
import { onceRead } from '../../base/unread-rows';
import type { Store } from '../../store/store';
import { myTimers } from './timer';

const PACE_MS = 2000;
/** A page that was not run for this long has been suspended. */
const SUSPENDED_MS = 10 * PACE_MS;

function readClock(): ClockReading {
  return { wallMs: Date.now(), monotonicMs: performance.now() };
}

/** Flags the running time when the device's clock jumps while the app is open. */
export function watchClock(store: Store): void {
  let last = readClock();
  let wasVisible = !document.hidden;

  function compare(): void {
    const reading = readClock();
    // A device hides the page before it sleeps.
    const stayedAwake =
      wasVisible && !document.hidden && reading.monotonicMs - last.monotonicMs < SUSPENDED_MS;
    const jumped = hasJumped(last, reading, stayedAwake);
    last = reading;
    wasVisible = !document.hidden;
    if (!jumped) return;
    onceRead(() => myTimers(store))
      .then((timers) => Promise.all(timers.map(({ id }) => store.dispatch(reportClockJump, { id }))))
      .catch(console.error);
  }

  const interval = setInterval(compare, PACE_MS);
  const listening = new AbortController();
  // A click may stop the timer, so the clock is looked at before it does.
  for (const event of ['visibilitychange', 'click']) {
    document.addEventListener(event, compare, { capture: true, signal: listening.signal });
  }
  onCleanup(() => {
    clearInterval(interval);
    listening.abort();
  });
}
