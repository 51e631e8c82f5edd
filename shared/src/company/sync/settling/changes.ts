import type { Editing, FieldChanges } from '@kladde/sync-protocol/settling';
import { fieldOf } from '@kladde/sync-protocol/table';
import type { Envelope } from '@kladde/sync-protocol/wire';
import * as v from 'valibot';
import { domain } from '../../../base/area';
import type { Operation } from '../../../base/define-operation';

/** An operation as it was sent. Its type may be unknown, and its payload anything. */
export type Sent = Pick<Envelope, 'opType' | 'payload' | 'occurredAt'>;

/** Loose, so that an edit which was refused for one of its values can still be shown and mended. */
const WithChanges = v.looseObject({
  changes: v.record(v.string(), v.looseObject({ from: v.optional(v.unknown()), to: v.unknown() })),
});

const byChanges: Editing<unknown> = {
  changes: (payload) => (v.is(WithChanges, payload) ? payload.changes : {}),
  remake: (payload, changes) => ({ ...Object(payload), changes }),
};

interface ReadOperation {
  readonly operation: Operation | undefined;
  /** In canonical form if it is valid, and otherwise as it was sent. */
  readonly payload: unknown;
  readonly isValid: boolean;
  readonly editing: Editing<unknown> | undefined;
  /** It only adds something, so it holds whatever has changed meanwhile. */
  readonly isFact: boolean;
}

export function readSent({ opType, payload }: Sent): ReadOperation {
  const operation = domain.operations.get(opType);
  const parsed = operation && v.safeParse(operation.payload, payload);
  const isValid = parsed?.success ?? false;
  const declared = operation?.settling?.editing;
  const isPlainEdit = !declared && operation?.onStale === 'merge' && v.is(WithChanges, payload);
  const editing = isPlainEdit ? byChanges : isValid ? declared : undefined;
  return {
    operation,
    payload: parsed?.success ? parsed.output : payload,
    isValid,
    editing,
    isFact: !editing && operation?.onStale === 'append',
  };
}

/** The table of the record that an operation creates or changes. */
export function tableOf({ opType }: Pick<Sent, 'opType'>): string | undefined {
  const operation = domain.operations.get(opType);
  return operation?.settling?.record?.table ?? operation?.subject ?? undefined;
}

/** The fields that an edit names. Any other operation names none. */
export function changesIn(sent: Sent, row?: object): FieldChanges {
  const { editing, payload } = readSent(sent);
  return editing?.changes(payload, { row, occurredAt: sent.occurredAt }) ?? {};
}

/** What an edit would change along with these fields on this state of the record. */
export function impliedBy({ opType }: Sent, changes: FieldChanges, row: object): FieldChanges {
  return domain.operations.get(opType)?.implies?.(row, changes) ?? {};
}

/** The values of the payload that are no changes: all of a new record's, or the reason for an edit. */
export function plainValuesIn(sent: Sent): Record<string, unknown> {
  const { editing } = readSent(sent);
  const { id, ...values }: Record<string, unknown> = v.is(v.looseObject({}), sent.payload)
    ? sent.payload
    : {};
  if (!editing) return values;
  return Object.fromEntries((editing.alsoShown ?? []).map((field) => [field, fieldOf(values, field)]));
}

/** All that a person has entered, field by field. */
export function valuesIn(sent: Sent): Record<string, unknown> {
  const changed = Object.entries(changesIn(sent)).map(([field, { to }]) => [field, to]);
  return { ...Object.fromEntries(changed), ...plainValuesIn(sent) };
}
