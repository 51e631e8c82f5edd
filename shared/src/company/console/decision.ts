import { invalid } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { domain } from '../../base/area';
import { Count, Id } from '../../base/values';
import { changesIn, withChanges } from '../sync/settle';

const noSuchField = {
  de: 'Dieses Feld gehört nicht zur Operation.',
  en: 'This field is not part of the operation.',
};

/** The version of the record that the administrator had before them. Null if there was no record. */
const seenVersion = v.nullable(Count);

/** How an administrator settles an open operation. */
export const Decision = v.variant('how', [
  v.object({ how: v.literal('discard') }),
  v.object({ how: v.literal('retry') }),
  v.object({ how: v.literal('keep'), seenVersion }),
  v.object({ how: v.literal('edit'), seenVersion, values: v.record(v.string(), v.unknown()) }),
  v.object({ how: v.literal('attach'), workOrderId: Id }),
]);
export type Decision = v.InferOutput<typeof Decision>;

const OnOrder = v.object({ workOrderId: Id });
const AnyObject = v.looseObject({});

/** The values that an administrator may replace: those that an edit sets, or else the payload's own. */
export function valuesIn(payload: unknown): Record<string, unknown> {
  const changes = Object.entries(changesIn(payload));
  if (changes.length > 0) return Object.fromEntries(changes.map(([field, { to }]) => [field, to]));
  const { id, ...values }: Record<string, unknown> = v.is(AnyObject, payload) ? payload : {};
  return values;
}

/** The payload with some of `valuesIn` replaced. */
export function withValues(payload: unknown, values: Readonly<Record<string, unknown>>): unknown {
  const known = valuesIn(payload);
  const foreign = Object.keys(values).find((field) => !Object.hasOwn(known, field));
  if (foreign !== undefined) throw invalid(`values.${foreign}`, noSuchField);
  const changes = changesIn(payload);
  if (Object.keys(changes).length === 0)
    return v.is(AnyObject, payload) ? { ...payload, ...values } : payload;
  const edited = Object.entries(values).map(([field, to]) => [field, { ...changes[field], to }]);
  return withChanges(payload, { ...changes, ...Object.fromEntries(edited) });
}

/** The ways that are open for an operation of this type and payload. */
export function waysToSettle({ opType, payload }: { opType: string; payload: unknown }): Decision['how'][] {
  const operation = domain.operations.get(opType);
  // What only the server may run must not get in through the console.
  if (!operation || operation.reach === 'internal') return ['discard'];
  if (operation.onStale !== 'append') return ['keep', 'edit', 'retry', 'discard'];
  return v.is(OnOrder, payload) ? ['retry', 'attach', 'edit', 'discard'] : ['retry', 'edit', 'discard'];
}
