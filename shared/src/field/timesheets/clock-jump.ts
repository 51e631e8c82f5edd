/** A clock that is merely being synchronised moves by less. */
const TOLERANCE_MS = 60_000;

export interface ClockReading {
  readonly wallMs: number;
  /** Cannot be set, but on many devices stands still during sleep. */
  readonly monotonicMs: number;
}

/** Sleep looks like a jump forward and never like one back, so forward counts only if the device stayed awake. */
export function hasJumped(before: ClockReading, after: ClockReading, stayedAwake: boolean): boolean {
  const drift = after.wallMs - before.wallMs - (after.monotonicMs - before.monotonicMs);
  return drift < -TOLERANCE_MS || (stayedAwake && drift > TOLERANCE_MS);
}
