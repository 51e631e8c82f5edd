import { randomUUID } from 'node:crypto';
import type { Operation } from '@kladde/shared/base/define-operation';
import { Count, Id } from '@kladde/shared/base/values';
import { subjectOf } from '@kladde/sync-protocol/execute';
import { deriveId } from '@kladde/sync-protocol/ids';
import { fill } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import { fieldOf } from '@kladde/sync-protocol/table';
import * as v from 'valibot';
import { censoringConflict } from './censor-conflict';
import { ById, type Resource, withView } from './resource';
import { defineRoute, type Route, type RouteCall } from './route';

interface WriteBody {
  readonly clientOpId?: string;
  readonly baseVersion?: number;
  readonly [field: string]: unknown;
}

const notEditable = {
  de: 'Das Feld „{field}“ lässt sich mit PATCH nicht ändern.',
  en: 'The field “{field}” cannot be changed with PATCH.',
};

export const repeatable = { clientOpId: v.optional(Id) };
const versioned = { ...repeatable, baseVersion: Count };

function entriesOf(schema: v.GenericSchema | undefined): v.ObjectEntries {
  const object = schema && (fieldOf(schema, 'wrapped') ?? schema);
  const entries = object && fieldOf(object, 'entries');
  if (!entries) throw new Error('A route can only be made from an object schema.');
  return entries as v.ObjectEntries;
}

function without(entries: v.ObjectEntries, names: readonly string[]): v.ObjectEntries {
  return Object.fromEntries(Object.entries(entries).filter(([name]) => !names.includes(name)));
}

function accessTo({ right, module }: Operation): Pick<Route, 'right' | 'module'> {
  return { right, module };
}

/** A write can leave its record removed, or out of the caller's sight. Then only the id is answered. */
function answerOf({ item }: Resource): v.GenericSchema {
  return v.union([item, ById]);
}

async function write(
  call: RouteCall,
  resource: Resource,
  id: string,
  operation: Operation,
  payload: object,
): Promise<unknown> {
  const { clientOpId, baseVersion } = call.body as WriteBody;
  await censoringConflict(call, subjectOf(operation, payload), () =>
    call.services.runner.run(call.caller, operation, payload, { clientOpId, baseVersion }),
  );
  return (await withView(call, (view) => resource.find(view, id))) ?? { id };
}

function fieldsIn(body: unknown): Record<string, unknown> {
  const { clientOpId: _, baseVersion: __, ...fields } = body as WriteBody;
  return fields;
}

/** `POST` to the list, with the operation's payload as its body. */
export function createRoute(resource: Resource, operation: Operation): Route {
  return defineRoute({
    method: 'POST',
    path: resource.path,
    summary: `Create ${resource.noun}`,
    ...accessTo(operation),
    body: v.object({ ...entriesOf(operation.payload), id: v.optional(Id), ...repeatable }),
    status: 201,
    response: answerOf(resource),
    handler(call) {
      // A repeat has to have the same payload, and so the same id.
      const id = call.body.id ?? deriveId('created', call.body.clientOpId ?? randomUUID());
      return write(call, resource, id, operation, { ...fieldsIn(call.body), id });
    },
  });
}

/** `PATCH` for an operation that takes `{ id, changes }`. A record that was read can be sent back whole. */
export function patchRoute(resource: Resource, operation: Operation): Route {
  const changes = entriesOf(entriesOf(operation.payload).changes);
  const editable = Object.entries(changes).map(([field, change]) => [
    field,
    v.optional(entriesOf(change).to as v.GenericSchema),
  ]);
  const ignored = v.optional(
    v.pipe(
      v.unknown(),
      v.description(
        'Read-only. Ignored in a record that is sent back with its `version`, and otherwise refused.',
      ),
      v.metadata({ readOnly: true }),
    ),
  );
  const readOnly = Object.keys(resource.item.entries).map((field) => [field, ignored]);
  return defineRoute({
    method: 'PATCH',
    path: `${resource.path}/:id`,
    summary: `Change ${resource.noun}`,
    ...accessTo(operation),
    params: ById,
    body: v.strictObject({ ...Object.fromEntries([...readOnly, ...editable]), ...versioned }),
    response: answerOf(resource),
    handler(call) {
      const { id } = call.params;
      const fields = fieldsIn(call.body);
      const stray = Object.keys(fields).find((field) => field !== 'id' && !Object.hasOwn(changes, field));
      // A read-only field without `version` is meant as a change, which must not be answered as if it had been made.
      if (stray && fields.version === undefined) throw invalid(stray, fill(notEditable, { field: stray }));
      const given = Object.entries(fields).filter(([field]) => Object.hasOwn(changes, field));
      const payload = { id, changes: Object.fromEntries(given.map(([field, to]) => [field, { to }])) };
      return write(call, resource, id, operation, payload);
    },
  });
}

interface Action extends Pick<Route, 'summary' | 'status'> {
  /** `POST` unless it is given. */
  readonly method?: 'DELETE';
  /** Below the record's own path, such as `/transition`. */
  readonly path?: string;
  /** The payload's field for the record's id, if that is not `id`. */
  readonly idField?: string;
  /** It takes no `baseVersion`, and holds for the record as it is. The default for an operation that appends. */
  readonly onAnyVersion?: boolean;
}

/** Any other operation on one record, which is then answered. Unless it appends, it needs `baseVersion`. */
export function actionRoute(resource: Resource, operation: Operation, action: Action): Route {
  const { method = 'POST', path = '', idField = 'id', summary, status } = action;
  const { onAnyVersion = operation.onStale === 'append' } = action;
  // Without `from`, an edit holds only on the version that it names.
  const fields = without(entriesOf(operation.payload), [idField, 'from']);
  return defineRoute({
    method,
    path: `${resource.path}/:id${path}`,
    summary,
    ...accessTo(operation),
    params: ById,
    body: v.object({ ...fields, ...(onAnyVersion ? repeatable : versioned) }),
    status,
    response: answerOf(resource),
    handler(call) {
      const { id } = call.params;
      return write(call, resource, id, operation, { ...fieldsIn(call.body), [idField]: id });
    },
  });
}
