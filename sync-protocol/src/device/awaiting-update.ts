import * as v from 'valibot';
import { AwaitsUpdate } from '../wire';
import type { OutboxEntry } from './storage';

const TypeProblem = v.tuple([v.object({ path: v.literal('opType') })]);

/** Of the entries in the order of recording, those that the server does not know yet, and all that builds on them. */
export function awaitingUpdate(entries: Iterable<OutboxEntry>): Set<string> {
  const ids = new Set<string>();
  for (const { clientOpId, state, answer, envelope } of entries) {
    const waits = v.is(AwaitsUpdate, answer?.error?.details) || envelope.dependsOn?.some((id) => ids.has(id));
    if (state === 'pending' && waits) ids.add(clientOpId);
  }
  return ids;
}

/** Release 0.1.0 rejected a type that it did not know. The server's update lets such an operation wait again. */
export function wasRejectedAsUnknown({ answer }: OutboxEntry): boolean {
  return answer?.status === 'rejected' && v.is(TypeProblem, answer.error?.details);
}
