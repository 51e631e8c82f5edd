import type * as v from 'valibot';
import { fieldOf } from './table';

/** As much of a valibot schema as says what a value is made of. */
interface Shape {
  readonly type: string;
  readonly wrapped?: Shape;
  readonly item?: Shape;
  readonly entries?: Readonly<Record<string, Shape>>;
  readonly options?: readonly unknown[];
  getter?(value: unknown): Shape;
}

function isEmpty(value: unknown): boolean {
  return (
    value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0)
  );
}

/**
 * The fields that a payload fills, such as `positions.kind`, and the values that it chooses, such as
 * `positions.kind=labour`, each with whether the schema knows it.
 */
export function partsOf(schema: v.GenericSchema, payload: unknown): Map<string, boolean> {
  const parts = new Map<string, boolean>();
  const note = (part: string, isKnown: boolean): unknown => parts.set(part, parts.get(part) || isKnown);

  function noteChoice(options: readonly unknown[], value: unknown, path: string): void {
    if (typeof value !== 'object') note(`${path}=${value}`, options.includes(value));
  }

  function visit(shape: Shape, value: unknown, path: string): void {
    const { wrapped = shape.getter?.(value), item, entries, options = [] } = shape;
    if (isEmpty(value)) return;
    if (wrapped) visit(wrapped, value, path);
    else if (shape.type === 'picklist') noteChoice(options, value, path);
    else if (item && Array.isArray(value)) for (const one of value) visit(item, one, path);
    else if (entries && typeof value === 'object') visitFields(entries, Object(value), path && `${path}.`);
    else for (const option of options) visit(option as Shape, value, path);
  }

  function visitFields(entries: Required<Shape>['entries'], fields: object, prefix: string): void {
    for (const name of Object.keys(fields).filter((name) => !isEmpty(fieldOf(fields, name)))) {
      const entry = Object.hasOwn(entries, name) ? entries[name] : undefined;
      note(prefix + name, entry !== undefined);
      if (entry) visit(entry, fieldOf(fields, name), prefix + name);
    }
  }

  visit(schema, payload, '');
  return parts;
}
