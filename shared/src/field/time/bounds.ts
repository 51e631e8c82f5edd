import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid, type Refusal } from '@kladde/sync-protocol/refusal';
import type { Context, Reaction } from '../../base/define-operation';
import { DAY_MS, MINUTE_MS } from '../../base/time-units';
import type { Span } from './durations';

/** An end may lie this far in the future, since people round up to five minutes. */
const AHEAD_MS = 5 * MINUTE_MS;
export const LONGEST_ENTRY_MS = DAY_MS;

const phrases = {
  backwards: { de: 'Das Ende liegt vor dem Beginn.', en: 'The end lies before the start.' },
  futureStart: { de: 'Der Beginn liegt in der Zukunft.', en: 'The start lies in the future.' },
  futureEnd: { de: 'Das Ende liegt in der Zukunft.', en: 'The end lies in the future.' },
  long: { de: 'Eine Zeit darf höchstens 24 Stunden dauern.', en: 'An entry may last 24 hours at most.' },
} satisfies Record<string, Phrase>;

/** Why a span cannot be a time entry, if it cannot. The later of the two clocks says what the future is. */
export function boundsProblem(
  { startedAt, endedAt }: Span,
  { now, occurredAt }: Pick<Context, 'now' | 'occurredAt'>,
): Refusal | undefined {
  const latest = Math.max(Date.parse(now), Date.parse(occurredAt)) + AHEAD_MS;
  const start = Date.parse(startedAt);
  if (endedAt === null) return start > latest ? invalid('startedAt', phrases.futureStart) : undefined;
  const end = Date.parse(endedAt);
  if (end < start) return invalid('endedAt', phrases.backwards);
  if (end > latest) return invalid('endedAt', phrases.futureEnd);
  return end - start > LONGEST_ENTRY_MS ? invalid('endedAt', phrases.long) : undefined;
}

export function requireBounds(span: Span, context: Context): void {
  const problem = boundsProblem(span, context);
  if (problem) throw problem;
}

/**
 * Whichever operation writes a time entry, it is within its bounds or marked "Check the time". What follows from
 * taps comes here marked, so no tap is refused. A correction takes the mark off, so it has to mend the bounds.
 */
export const keepTimeInBounds: Reaction = {
  watch: {
    timeEntries: ({ before, after }) => {
      const fields = ['startedAt', 'endedAt', 'clockSuspect'] as const;
      return after && !after.clockSuspect && fields.some((field) => before?.[field] !== after[field])
        ? [after.id]
        : [];
    },
  },
  async run(tx, id, context) {
    const entry = await tx.timeEntries.require(id);
    requireBounds(entry, context);
    // By a device's clock that is ahead, the future looks like the past.
    if (boundsProblem(entry, { now: context.now, occurredAt: context.now }))
      await tx.timeEntries.derive(id, { clockSuspect: true });
  },
};
