import { fieldOf } from '@kladde/sync-protocol/table';
import { domain, tableNamed } from '../../../base/area';
import { AnyText, Day, Decimal, Instant } from '../../../base/values';
import { type Sent, tableOf } from './changes';

const schemas = { text: AnyText, decimal: Decimal, day: Day, instant: Instant };

/** How a person types a value. */
export type InputKind = keyof typeof schemas;

function partOf(schema: unknown, ...path: string[]): unknown {
  return path.reduce(
    (part, key) => (Object.hasOwn(Object(part), key) ? fieldOf(Object(part), key) : undefined),
    schema,
  );
}

function buildsOn(schema: unknown, base: object): boolean {
  if (!schema || schema === base) return schema === base;
  return buildsOn(partOf(schema, 'pipe', '0') ?? partOf(schema, 'wrapped'), base);
}

/** The schema of a field that the operation could set, whether this payload does or not. */
export function schemaOf({ opType }: Pick<Sent, 'opType'>, field: string): unknown {
  const entries = partOf(domain.operations.get(opType)?.payload, 'entries');
  return partOf(entries, 'changes', 'entries', field, 'wrapped', 'entries', 'to') ?? partOf(entries, field);
}

/** Undefined for a value that is chosen and not typed, such as a reference or a status. */
export function inputKindOf(sent: Pick<Sent, 'opType'>, field: string): InputKind | undefined {
  const schema = schemaOf(sent, field) ?? partOf(tableNamed(tableOf(sent) ?? ''), 'record', 'entries', field);
  return (Object.keys(schemas) as InputKind[]).find((kind) => buildsOn(schema, schemas[kind]));
}
