import * as v from 'valibot';
import { isShownInExample, valuesFor } from './example-values';

/** The parts by which valibot's schemas hold other schemas. */
interface Shape extends v.GenericSchema {
  readonly wrapped?: Shape;
  readonly entries?: Readonly<Record<string, Shape>>;
  readonly item?: Shape;
  readonly items?: readonly Shape[];
  readonly options?: readonly unknown[];
  readonly literal?: unknown;
}

/** `brief` has the required fields and a few helpful ones, and `full` every field. */
export type Extent = 'brief' | 'full';

const found = new WeakMap<v.GenericSchema, Map<string, unknown>>();

function objectOf(entries: Readonly<Record<string, Shape>>, extent: Extent, holder: string): object[] {
  const all = Object.entries(entries).filter(
    ([, entry]) => entry.wrapped?.type !== 'unknown' || extent === 'full',
  );
  const required = all.filter(([, entry]) => !/optional|nullish/.test(entry.type));
  const telling = all.filter((field) => required.includes(field) || isShownInExample(field[0]));
  const brief = telling.length === 0 && holder === 'changes' ? all.slice(0, 1) : telling;
  // The two sides of a change are values of the field that holds them.
  const isChange = Object.keys(entries).join() === 'from,to';
  const values = new Map(
    all.map(([name, entry]) => [name, exampleOf(entry, extent, isChange ? holder : name)]),
  );
  return (extent === 'full' ? [all, brief, required] : [brief, required, all]).map((fields) =>
    Object.fromEntries(
      fields.flatMap(([name]) => (values.get(name) === undefined ? [] : [[name, values.get(name)]])),
    ),
  );
}

function candidatesFor(schema: Shape, extent: Extent, field: string): readonly unknown[] {
  const inner = (part: unknown): unknown => exampleOf(part as Shape, extent, field);
  if (schema.wrapped) return [inner(schema.wrapped), ...valuesFor(field), null];
  if (schema.entries) return objectOf(schema.entries, extent, field);
  if (schema.item) return [[inner(schema.item)], []];
  if (schema.items) return [schema.items.map(inner)];
  if (schema.type === 'picklist') return schema.options ?? [];
  if (schema.type === 'literal') return [schema.literal];
  if (schema.type === 'record' || schema.type === 'unknown') return [{}];
  return [...valuesFor(field), ...(schema.options?.map(inner) ?? []), null];
}

/** A believable value that the schema accepts, or undefined if none is found. Callers share it, and must not change it. */
export function exampleOf(schema: v.GenericSchema, extent: Extent, field = ''): unknown {
  const known = found.get(schema) ?? new Map<string, unknown>();
  found.set(schema, known);
  const key = `${extent} ${field}`;
  if (!known.has(key)) {
    const candidates = candidatesFor(schema, extent, field);
    known.set(
      key,
      candidates.find((value) => value !== undefined && v.is(schema, value)),
    );
  }
  return known.get(key);
}
