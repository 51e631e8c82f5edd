import { tables } from '@kladde/shared/base/area';
import { Me } from '@kladde/shared/base/me';
import { Address } from '@kladde/shared/base/values';
import type { Table } from '@kladde/sync-protocol/table';
import { Page, PushRequest, Result } from '@kladde/sync-protocol/wire';
import type { JsonSchema } from '@valibot/to-json-schema';
import type * as v from 'valibot';
import type { Route } from '../api/route';
import { jsonSchemaOf, refTo, type Side } from './json-schema';
import { pascalCase, singular } from './names';

/** Converts schemas, and collects the named ones that they refer to. */
export interface Components {
  convert(schema: v.GenericSchema, side: Side): JsonSchema;
  readonly schemas: Record<string, JsonSchema>;
}

const recordName = (table: string): string => pascalCase(singular(table));

/** Each table's record, and what reading one record answers where that is more. */
function namedAnswers(routes: readonly Route[]): Map<v.GenericSchema, string> {
  const names = new Map<v.GenericSchema, string>([
    [Address, 'Address'],
    [Me, 'Me'],
    [Result, 'SyncResult'],
    ...Object.entries<Table>(tables).map(([table, { record }]) => [record, recordName(table)] as const),
  ]);
  for (const { method, path, response } of routes) {
    const list = method === 'GET' && /^\/([\w/-]+)\/:id$/.exec(path)?.[1];
    if (list && typeof response !== 'string' && !names.has(response)) {
      names.set(response, `${recordName(list)}Detail`);
    }
  }
  return names;
}

function bundleChanges(): JsonSchema {
  const collections = Object.entries<Table>(tables)
    .filter(([, { sharing }]) => sharing)
    .map(([table]) => [table, { type: 'array', items: refTo(recordName(table)) }]);
  return {
    type: 'object',
    description: 'The new and changed rows, by collection.',
    properties: Object.fromEntries(collections),
  };
}

export function componentsOf(routes: readonly Route[]): Components {
  const named = [...namedAnswers(routes)];
  const inAnswers = new Map<unknown, JsonSchema>(named.map(([schema, name]) => [schema, refTo(name)]));
  inAnswers.set(Page.entries.changes, bundleChanges());
  const inRequests = new Map([[PushRequest.entries.operations.item, refTo('SyncOperation')]]);
  return {
    convert: (schema, side) =>
      side === 'request'
        ? jsonSchemaOf(schema, side, inRequests)
        : (inAnswers.get(schema) ?? jsonSchemaOf(schema, side, inAnswers)),
    schemas: Object.fromEntries(
      named.map(([schema, name]) => [name, jsonSchemaOf(schema, 'answer', inAnswers)]),
    ),
  };
}
