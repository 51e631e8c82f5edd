import { type Change, mergeChanges } from '@kladde/sync-protocol/merge';
import { Collision, type FieldCollision } from '@kladde/sync-protocol/refusal';
import { fieldOf } from '@kladde/sync-protocol/table';
import type { Envelope } from '@kladde/sync-protocol/wire';
import * as v from 'valibot';
import { domain } from '../../base/area';

type Sent = Pick<Envelope, 'opType' | 'payload'>;
type FieldChanges = Record<string, Change<unknown>>;

const FromTo = v.looseObject({ from: v.optional(v.unknown()), to: v.unknown() });
const Edit = v.looseObject({ changes: v.record(v.string(), FromTo) });

/** What a payload sets, field by field. A transition is an edit of `status`. Anything else sets nothing. */
export function changesIn(payload: unknown): FieldChanges {
  if (v.is(Edit, payload)) return payload.changes;
  return v.is(FromTo, payload) ? { status: { from: payload.from, to: payload.to } } : {};
}

/** The inverse of `changesIn`. */
export function withChanges(payload: unknown, changes: FieldChanges): unknown {
  if (v.is(Edit, payload)) return { ...payload, changes };
  return v.is(FromTo, payload) ? { ...payload, ...changes.status } : payload;
}

/** `changesIn`, and what the operation would change along with them on this state of the record. */
function changesOn({ opType, payload }: Sent, row: object): FieldChanges {
  const changes = changesIn(payload);
  return { ...changes, ...domain.operations.get(opType)?.implies?.(row, changes) };
}

/** A field that the reader may not see is missing from their row, and is left as its author sent it. */
function isKnown(row: object, field: string): boolean {
  return fieldOf(row, field) !== undefined;
}

/**
 * Every field in which `keepMine` would replace a value that the author has not seen. That can be more
 * than the server's answer listed, since the record may have changed again.
 */
export function collisionsWith({ opType, payload }: Sent, currentRow: object): readonly FieldCollision[] {
  const parsed = v.safeParse(domain.operations.get(opType)?.payload ?? v.unknown(), payload);
  const sent = { opType, payload: parsed.success ? parsed.output : payload };
  const changes = Object.entries(changesOn(sent, currentRow));
  try {
    const known = Object.fromEntries(changes.filter(([field]) => isKnown(currentRow, field)));
    mergeChanges<Record<string, unknown>>(currentRow, known, { stale: true });
    return [];
  } catch (error) {
    if (error instanceof Collision) return error.fields;
    throw error;
  }
}

/**
 * The payload that sets the author's values on this state of the record, and collides again with any later
 * one. Whoever chooses it has to be shown `collisionsWith` for the same row.
 */
export function keepMine(sent: Sent, currentRow: object): unknown {
  const changes = Object.entries(changesOn(sent, currentRow)).map(([field, change]) => [
    field,
    isKnown(currentRow, field) ? { from: fieldOf(currentRow, field), to: change.to } : change,
  ]);
  return withChanges(sent.payload, Object.fromEntries(changes));
}
