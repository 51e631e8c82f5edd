import * as v from 'valibot';
import { isSame } from './canonical';
import { mergeText } from './merge-text';
import { Collision, type FieldCollision } from './refusal';
import { fieldOf } from './table';

/** `from` is what the editor saw. Without it, the edit holds only on the version that it names. */
export interface Change<Value> {
  readonly from?: unknown;
  readonly to: Value;
}

export type Changes<Fields> = { readonly [Field in keyof Fields]?: Change<Fields[Field]> };

type ChangeSchemas<Entries extends v.ObjectEntries> = {
  [Field in keyof Entries]: v.OptionalSchema<
    v.GenericSchema<Change<v.InferInput<Entries[Field]>>, Change<v.InferOutput<Entries[Field]>>>,
    undefined
  >;
};

/** The schema of `changes` for these editable fields. Both values are parsed, which makes them canonical. */
export function changesOf<const Entries extends v.ObjectEntries>(
  fields: Entries,
): v.StrictObjectSchema<ChangeSchemas<Entries>, undefined> {
  const entries = Object.entries(fields).map(([name, schema]) => [
    name,
    v.optional(v.object({ from: v.optional(v.nullable(schema)), to: schema })),
  ]);
  return v.strictObject(Object.fromEntries(entries));
}

/** The changes that turn what an editor saw into what they entered. */
export function changesBetween<Fields extends object>(seen: object, entered: Fields): Changes<Fields> {
  const changes = Object.entries(entered)
    .map(([field, to]) => [field, { from: fieldOf(seen, field) ?? null, to }] as const)
    .filter(([, { from, to }]) => to !== undefined && !isSame(from, to));
  return Object.fromEntries(changes) as Changes<Fields>;
}

/** Lists of ids are sets, and an empty field is null however it is spelt. */
function comparable(value: unknown): unknown {
  if (!Array.isArray(value)) return value === '' ? null : value;
  if (value.length === 0) return null;
  return value.every((item) => typeof item === 'string') ? [...new Set(value)].sort() : value;
}

export function isSameValue(current: unknown, value: unknown): boolean {
  return isSame(comparable(current), comparable(value));
}

function mergedTexts({ from, to }: Change<unknown>, current: unknown): string | undefined {
  const areTexts = typeof from === 'string' && typeof to === 'string' && typeof current === 'string';
  return areTexts && from && to && current && from !== to ? mergeText(from, to, current) : undefined;
}

/**
 * The three-way merge: the patch to apply, or a `Collision` that lists every field at odds. `stale` says that the
 * row has changed since the version that the edit names.
 */
export function mergeChanges<Fields>(
  row: object,
  changes: Changes<Fields>,
  { stale }: { readonly stale: boolean },
): Partial<Fields> {
  const patch: Record<string, unknown> = {};
  const collisions: FieldCollision[] = [];
  for (const [field, change] of Object.entries(changes) as [string, Change<unknown> | undefined][]) {
    if (!change) continue;
    const current = fieldOf(row, field) ?? null;
    const saysWhatItSaw = change.from !== undefined;
    if (saysWhatItSaw ? isSameValue(current, change.from) : !stale) {
      if (!isSameValue(current, change.to)) patch[field] = change.to;
    } else if (!saysWhatItSaw || !isSameValue(current, change.to)) {
      const merged = mergedTexts(change, current);
      if (merged === undefined)
        collisions.push({ field, base: change.from ?? null, mine: change.to, theirs: current });
      else if (merged !== current) patch[field] = merged;
    }
  }
  if (collisions.length > 0) throw new Collision(collisions);
  return patch as Partial<Fields>;
}
