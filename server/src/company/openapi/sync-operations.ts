import { domain } from '@kladde/shared/base/area';
import type { Operation } from '@kladde/shared/base/define-operation';
import { Envelope } from '@kladde/sync-protocol/wire';
import type { JsonSchema } from '@valibot/to-json-schema';
import { exampleOf } from './example';
import { jsonSchemaOf, refTo } from './json-schema';
import { pascalCase } from './names';

const publicOperations = (): Operation[] =>
  [...domain.operations.values()].filter(({ reach }) => reach !== 'internal');
const nameOf = ({ type }: Operation): string => `${pascalCase(type)}Operation`;

export function exampleOperation(type: string): object {
  const operation = domain.operations.get(type);
  if (!operation) throw new Error(`There is no operation ${type}.`);
  return {
    ...(exampleOf(Envelope, 'brief') as object),
    opType: type,
    baseVersion: operation.onStale === 'append' ? null : 1,
    payload: exampleOf(operation.payload, 'brief'),
  };
}

/** One schema for each operation that `POST /sync` takes, and `SyncOperation` for any of them. */
export function syncSchemas(): Record<string, object> {
  const { properties, required = [] } = jsonSchemaOf(Envelope, 'request');
  const { payload: _, ...envelope } = properties ?? {};
  const schemaOf = ({ type, label, payload }: Operation): JsonSchema => ({
    description: label.en,
    allOf: [
      refTo('SyncEnvelope'),
      {
        type: 'object',
        properties: { opType: { type: 'string', const: type }, payload: jsonSchemaOf(payload, 'request') },
        required: ['opType', 'payload'],
      },
    ],
  });
  const operations = publicOperations();
  const mapping = operations.map((operation) => [operation.type, refTo(nameOf(operation)).$ref]);
  return {
    SyncEnvelope: {
      type: 'object',
      properties: envelope,
      required: required.filter((field) => field in envelope),
    },
    SyncOperation: {
      oneOf: operations.map((operation) => refTo(nameOf(operation))),
      discriminator: { propertyName: 'opType', mapping: Object.fromEntries(mapping) },
    },
    ...Object.fromEntries(operations.map((operation) => [nameOf(operation), schemaOf(operation)])),
  };
}

/** What a schema cannot say of each operation, by `opType`. */
export function syncOperations(): object {
  return Object.fromEntries(
    publicOperations().map(({ type, label, right, module, onStale, reach, payload }) => [
      type,
      {
        summary: label.en,
        'x-right': right,
        'x-module': module,
        rule: onStale,
        offline: reach !== 'online',
        payload: jsonSchemaOf(payload, 'request'),
        example: exampleOperation(type),
      },
    ]),
  );
}
