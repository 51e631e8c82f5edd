import type { Change } from '@kladde/sync-protocol/merge';
import { invalid } from '@kladde/sync-protocol/refusal';
import { fieldOf } from '@kladde/sync-protocol/table';
import { DISCARD } from '@kladde/sync-protocol/wire';
import * as v from 'valibot';
import { Id, Text } from '../../../base/values';
import { changesIn, impliedBy, plainValuesIn, readSent, type Sent, tableOf } from './changes';
import { compare } from './compare';
import { schemaOf } from './inputs';
import { noteKeepers } from './notes';

const phrases = {
  noSuchField: {
    de: 'Dieses Feld gehört nicht zur Operation.',
    en: 'This field is not part of the operation.',
  },
  noSuchWay: {
    de: 'So lässt sich eine Operation dieser Art nicht entscheiden.',
    en: 'An operation of this type cannot be settled in this way.',
  },
};

export const choices = {
  discard: v.object({ how: v.literal('discard') }),
  retry: v.object({ how: v.literal('retry') }),
  keep: v.object({ how: v.literal('keep') }),
  edit: v.object({
    how: v.literal('edit'),
    values: v.optional(v.record(v.string(), v.unknown())),
    without: v.optional(
      v.pipe(
        v.array(v.string()),
        v.maxLength(100),
        v.description('The fields to leave out. Those of an edit stay as they are saved.'),
        v.readonly(),
      ),
    ),
  }),
  attach: v.object({ how: v.literal('attach'), workOrderId: Id }),
  note: v.object({ how: v.literal('note'), text: Text }),
};

/** How a person settles an operation that has collided or was refused. */
export type Choice = v.InferOutput<(typeof choices)[keyof typeof choices]>;
type Amendment = Omit<Extract<Choice, { how: 'edit' }>, 'how'>;
type Replacement = Pick<Sent, 'opType' | 'payload'>;

const discard: Replacement = { opType: DISCARD, payload: {} };

function requireOwnFields(
  sent: Sent,
  own: readonly string[],
  { values = {}, without = [] }: Amendment,
): void {
  const isKnown = (field: string): boolean =>
    own.includes(field) || (field !== 'id' && !!schemaOf(sent, field));
  const foreign = Object.keys(values).find((field) => !isKnown(field));
  if (foreign !== undefined) throw invalid(`values.${foreign}`, phrases.noSuchField);
  if (!without.every((field) => own.includes(field))) throw invalid('without', phrases.noSuchField);
}

/** An edit on the row that was shown. It replaces the values that were seen to collide, and collides with any later one. */
function remakeEdit(sent: Sent, row: object, amendment: Amendment): Replacement {
  const { values = {}, without = [] } = amendment;
  const [fields, named] = [compare(sent, row), changesIn(sent, row)];
  requireOwnFields(
    sent,
    fields.map(({ field }) => field),
    amendment,
  );
  const replacing = (field: string, to: unknown): Change<unknown> => ({ from: fieldOf(row, field), to });

  const changes: Record<string, Change<unknown>> = {};
  for (const { field, base, mine, theirs, state } of fields) {
    if (without.includes(field) || !Object.hasOwn(named, field)) continue;
    const isRebased = theirs !== undefined && (state === 'collides' || base === undefined);
    changes[field] = isRebased ? replacing(field, mine) : { from: base, to: mine };
  }
  for (const [field, value] of Object.entries(values)) changes[field] = replacing(field, value);
  for (const [field, { to }] of Object.entries(impliedBy(sent, changes, row)))
    changes[field] = replacing(field, without.includes(field) ? fieldOf(row, field) : to);

  const isLeft = ({ field, state }: (typeof fields)[number]): boolean => state !== 'done' && field in changes;
  if (without.length > 0 && !fields.some(isLeft) && Object.keys(values).length === 0) return discard;
  const { editing, payload } = readSent(sent);
  return { opType: sent.opType, payload: editing?.remake(payload, changes, row) };
}

function remake(sent: Sent, row: object | undefined, amendment: Amendment): Replacement {
  const { opType, payload } = sent;
  if (readSent(sent).editing) return remakeEdit(sent, row ?? {}, amendment);
  requireOwnFields(sent, Object.keys(plainValuesIn(sent)), amendment);
  const kept = Object.entries(Object(payload)).filter(([field]) => !amendment.without?.includes(field));
  return { opType, payload: { ...Object.fromEntries(kept), ...amendment.values } };
}

interface Shown {
  /** Today's record, as the person was shown it. */
  readonly row: object | undefined;
  /** The aggregate that the record belongs or belonged to. */
  readonly root: string | undefined;
}

/** The operation that takes the place of the one that was sent. `newId` is for a record that it has to create. */
export function replacementFor(sent: Sent, choice: Choice, { row, root }: Shown, newId: string): Replacement {
  switch (choice.how) {
    case 'discard':
      return discard;
    case 'retry':
      return { opType: sent.opType, payload: sent.payload };
    case 'keep':
      return remake(sent, row, {});
    case 'edit':
      return remake(sent, row, choice);
    case 'attach': {
      const isFact = readSent(sent).operation?.onStale === 'append';
      if (!isFact || !v.is(Id, plainValuesIn(sent).workOrderId)) throw invalid('how', phrases.noSuchWay);
      return remake(sent, row, { values: { workOrderId: choice.workOrderId } });
    }
    case 'note': {
      const keeper = noteKeepers.all().find(({ tables }) => tables.includes(tableOf(sent) ?? ''));
      if (!keeper || !root) throw invalid('how', phrases.noSuchWay);
      return keeper.note(newId, root, choice.text);
    }
  }
}
