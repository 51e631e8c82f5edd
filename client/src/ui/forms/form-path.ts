/** The dotted paths into a form's values: `name`, `address.city`, `positions.2.quantity`. */
export type Path<Values> = Values extends readonly (infer Item)[]
  ? `${number}` | `${number}.${Path<Item>}`
  : Values extends object
    ? { [Key in keyof Values & string]: Key | `${Key}.${Path<Values[Key]>}` }[keyof Values & string]
    : never;

type Child<Values, Key extends string> = Values extends readonly (infer Item)[]
  ? Item
  : Key extends keyof Values
    ? Values[Key]
    : never;

export type ValueAt<Values, At extends string> = At extends `${infer Key}.${infer Rest}`
  ? ValueAt<Child<Values, Key>, Rest>
  : Child<Values, At>;

export function valueAt(values: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce((parent, key) => (parent as Record<string, unknown> | undefined)?.[key], values);
}

export function isWithin(path: string, parent: string): boolean {
  return path === parent || path.startsWith(`${parent}.`);
}

/**
 * The field at which a problem is shown: the one at its path, else the nearest that holds it, else the first
 * within it. An update's `changes.title.to` is the field `title`.
 */
export function fieldFor(problemPath: string, fields: readonly string[]): string | undefined {
  const path = problemPath.replace(/^changes\.([^.]+)(\.to\b)?/, '$1');
  const holders = fields.filter((field) => isWithin(path, field)).sort((a, b) => b.length - a.length);
  return holders[0] ?? fields.find((field) => isWithin(field, path));
}
