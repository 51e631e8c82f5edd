import type { Json } from './release';

/** A program writes the input, which may only widen, and reads the output, which may only gain. */
export type Direction = 'input' | 'output';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];

export function resolved(document: Json, part: Json): Json {
  if (!part?.$ref) return part;
  const steps: string[] = part.$ref.split('/').slice(1);
  return resolved(
    document,
    steps.reduce((within, step) => within[step], document),
  );
}

function joined(one: Json, other: Json): Json {
  const required = [...(one.required ?? []), ...(other.required ?? [])];
  return { ...one, ...other, required, properties: { ...one.properties, ...other.properties } };
}

/** The shapes that a value may have, each with at most one type, and with `enum` in place of `const`. */
function shapesOf(document: Json, part: Json): Json[] {
  const { anyOf, oneOf, allOf, ...schema } = resolved(document, part);
  const shapes = (inner: Json): Json[] => shapesOf(document, inner);
  if (anyOf ?? oneOf) return (anyOf ?? oneOf).flatMap(shapes);
  if (allOf) return [allOf.flatMap(shapes).reduce(joined)];
  const values = 'const' in schema ? [schema.const] : schema.enum;
  return [schema.type ?? (values && typeof values[0])]
    .flat()
    .map((type) => ({ ...schema, type, enum: values }));
}

/** The fixed fields that tell an object from the others in its union, such as `opType`. */
function tagOf({ properties = {} }: Json): string {
  const fixed = Object.entries<Json>(properties).filter(([, schema]) => 'const' in schema);
  return fixed.map(([name, schema]) => `${name}=${schema.const}`).join();
}

const isWithin = (narrow: Json, wide: Json): boolean =>
  !wide.type || narrow.type === wide.type || (narrow.type === 'integer' && wide.type === 'number');

function narrowings(was: Json, is: Json): string[] {
  const limits = [
    ...LOWER_BOUNDS.filter((bound) => is[bound] > (was[bound] ?? Number.NEGATIVE_INFINITY)),
    ...UPPER_BOUNDS.filter((bound) => is[bound] < (was[bound] ?? Number.POSITIVE_INFINITY)),
    ...['pattern', 'format', 'multipleOf'].filter((rule) => rule in is && is[rule] !== was[rule]),
    ...(is.enum && !was.enum ? ['enum'] : []),
    ...(is.additionalProperties === false && was.additionalProperties !== false
      ? ['additionalProperties']
      : []),
  ];
  const required = (is.required ?? []).filter((name: string) => !was.required?.includes(name));
  const hasOtherDefault = 'default' in was && JSON.stringify(was.default) !== JSON.stringify(is.default);
  return [
    ...limits.map((limit) => ` is narrowed by ${limit}`),
    ...required.map((name: string) => `.${name} is newly required`),
    ...(hasOtherDefault ? [' has another default'] : []),
  ];
}

function loosenings(was: Json, is: Json): string[] {
  const optional = (was.required ?? []).filter(
    (name: string) => is.properties?.[name] && !is.required?.includes(name),
  );
  return [
    ...optional.map((name: string) => `.${name} may now be absent`),
    ...(was.format && was.format !== is.format ? [' has another format'] : []),
  ];
}

/** Compares schemas of two OpenAPI documents. Each break begins with its path in the value. */
export function schemaComparer(
  released: Json,
  today: Json,
  direction: Direction,
): (was: Json, is: Json) => string[] {
  const known = new Map<string, string[]>();

  function breaksWithin(step: string, was: Json, is: Json): string[] {
    if (typeof was !== 'object') return [];
    if (typeof is !== 'object') return [`${step} is removed`];
    return compare(was, is).map((found) => step + found);
  }

  function breaksOfShape(was: Json, is: Json): string[] {
    const lost = is.enum ? (was.enum ?? []).filter((value: unknown) => !is.enum.includes(value)) : [];
    return [
      ...lost.map((value: unknown) => ` has lost the value ${value}`),
      ...(direction === 'input' ? narrowings(was, is) : loosenings(was, is)),
      ...Object.keys(was.properties ?? {}).flatMap((name) =>
        breaksWithin(`.${name}`, was.properties[name], is.properties?.[name]),
      ),
      ...breaksWithin('[]', was.items, is.items),
      ...breaksWithin('.*', was.additionalProperties, is.additionalProperties),
    ];
  }

  /** Each shape is held against the successor that suits it best. */
  function breaksOfUnion(before: Json[], now: Json[]): string[] {
    const broken = before.flatMap((was) => {
      const tag = before.length > 1 ? tagOf(was) : '';
      const successors = now
        .filter((is) => (direction === 'input' ? isWithin(was, is) : isWithin(is, was)))
        .filter((is) => !tag || tagOf(is) === tag);
      const [fewest] = successors.map((is) => breaksOfShape(was, is)).sort((a, b) => a.length - b.length);
      // An answer that is no longer null surprises no program.
      if (!fewest && direction === 'output' && was.type === 'null') return [];
      if (!fewest) return [` is no longer ${tag || was.type || 'anything'}`];
      return fewest.map((found) => (tag ? `(${tag})${found}` : found));
    });
    const surprises =
      direction === 'output' ? now.filter((is) => !before.some((was) => isWithin(is, was))) : [];
    return [...broken, ...surprises.map(({ type }) => ` may now be ${type ?? 'anything'}`)];
  }

  function compare(was: Json, is: Json): string[] {
    const pair = was.$ref && is.$ref && `${was.$ref} ${is.$ref}`;
    if (known.has(pair)) return known.get(pair);
    // A schema may contain itself.
    if (pair) known.set(pair, []);
    const breaks = breaksOfUnion(shapesOf(released, was), shapesOf(today, is));
    if (pair) known.set(pair, breaks);
    return breaks;
  }

  return compare;
}
