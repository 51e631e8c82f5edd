import { EVENT_STREAM, type Route } from '@kladde/server/company/api/route';
import { type Extent, exampleOf } from '@kladde/server/company/openapi/example';
import { domain } from '@kladde/shared/app/domain';
import { type Answer, type ApiClient, send } from '../support/client';
import { priceList } from './price-list';
import { type Row, type Targets, tableFor } from './targets';
import { NOW, type World } from './world';

/** A request for one route. `fields` are the body's, or the form's. */
export interface Call {
  readonly route: Route;
  params: Row;
  query: Row;
  fields?: Row;
  file?: Uint8Array;
}

export const operations = [...domain.operations.values()];
export const nameOf = ({ method, path }: Route): string => `${method} ${path}`;

const PICTURE = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
const SHEET = Buffer.from(
  'Name;Bezeichnung;Preis;Straße;PLZ;Ort\nKita Sonnenhügel;Eckventil;12,50;Am Hang 5;34128;Kassel\n',
);

type Hint = (targets: Targets, subject: Row) => Promise<Row> | Row;

const idIn = async (targets: Targets, table: string): Promise<string> => (await targets.one(table))?.id;
const onOrder: Hint = async (targets) => ({ workOrderId: await idIn(targets, 'workOrders') });
const customer: Hint = async (targets) => ({ kind: 'customer', id: await idIn(targets, 'customers') });
const logo: Hint = async (targets) => ({ clientId: (await targets.one('companies')).logoClientId });
const confirmation: Hint = () => ({ customer: { use: 'new' }, site: { use: 'none' } });

/** What a schema does not tell: what to put over the example's fields, or its query for a `GET`. */
const hints: Record<string, Hint> = {
  'GET /search': async (targets) => ({ q: (await targets.one('customers')).name.slice(0, 30) }),
  'POST /customers/duplicates': async (targets) => {
    const { name, address } = await targets.one('customers');
    return { name, address: address ?? undefined };
  },
  'GET /privacy/erasure': customer,
  'POST /privacy/erasure': customer,
  'GET /billing/print': async (targets) => ({ ids: await idIn(targets, 'billingRecords') }),
  'POST /suppliers/:id/adopt': () => ({ number: '1' }),
  'person.update': async (targets) => ({ id: await idIn(targets, 'people') }),
  'POST /companies/:id/logo': logo,
  'company.setLogo': logo,
  'POST /imports/:id/confirm': confirmation,
  'import.confirm': confirmation,
  'POST /documents': onOrder,
  'document.add': onOrder,
  'POST /sessions': onOrder,
  'session.start': onOrder,
  'POST /time-entries': onOrder,
  'timeEntry.add': onOrder,
  'billingLine.edit': async (targets) => {
    const { billingRecordId, key } = (await targets.one('billingLines')) ?? {};
    return { billingRecordId, key };
  },
  'POST /sync/missing': async (targets) => ({ records: { workOrders: [await idIn(targets, 'workOrders')] } }),
  'POST /sync/recovery': (targets) => ({
    records: { notes: [{ id: targets.dice.id(), version: 1, text: 'Lost' }] },
  }),
  'POST /sync': () => ({ operations: [] }),
  'POST /admin/sync/rescue/operations': () => ({ operations: [] }),
};

async function paramsFor({ path }: Route, targets: Targets): Promise<{ params: Row; subject?: Row }> {
  if (path.startsWith('/policies/:id')) return { params: { id: targets.world.home.policyId } };
  if (path.endsWith(':key')) {
    const line = await targets.one('billingLines');
    return { params: { id: line?.billingRecordId ?? targets.dice.id(), key: line?.key ?? 'gone' } };
  }
  const params: Row = {};
  let subject: Row | undefined;
  for (const [, word, name] of path.matchAll(/([\w-]+)\/:(\w+)/g)) {
    const row = await targets.one(path.startsWith('/field/documents') ? 'uploads' : tableFor(word));
    if (!row && !targets.atRandom && !targets.mayRunOut)
      throw new Error(`The world has no record for ${path}.`);
    params[name] = row?.id ?? row?.clientOpId ?? targets.dice.id();
    subject ??= row;
  }
  return { params, subject };
}

function fileFor({ path }: Route): Uint8Array {
  if (path === '/supplier-imports') return priceList;
  return path.endsWith('/import') ? SHEET : PICTURE;
}

/** A well-formed request that names real records. */
export async function callFor(route: Route, targets: Targets, extent: Extent = 'brief'): Promise<Call> {
  const { params, subject } = await paramsFor(route, targets);
  const aimed = async (schema) =>
    schema && ((await targets.aimed(exampleOf(schema, extent), '', subject)) as Row);
  const [query = {}, fields] = [await aimed(route.query), await aimed(route.body ?? route.multipart)];
  Object.assign(fields ?? query, await hints[nameOf(route)]?.(targets, subject));
  return { route, params, query, fields, file: route.multipart && fileFor(route) };
}

/** A well-formed envelope for `POST /sync` that names real records. */
export async function envelopeFor(operation, targets: Targets, extent: Extent = 'brief'): Promise<Row> {
  const creates = /\.(create|add|attach|record|start|issue|explain|receive|refuse|adopt)$/.test(
    operation.type,
  );
  const subject = operation.subject && !creates ? await targets.one(operation.subject) : undefined;
  const payload = (await targets.aimed(exampleOf(operation.payload, extent) ?? {}, '', subject)) as Row;
  // Without `from`, an edit holds on the version that it names.
  for (const part of [payload, ...Object.values<Row>(payload.changes ?? {})]) delete part.from;
  if (subject) payload.id = subject.id;
  return {
    clientOpId: targets.dice.id(),
    opType: operation.type,
    baseVersion: subject?.version ?? null,
    occurredAt: NOW,
    payload: { ...payload, ...(await hints[operation.type]?.(targets, subject)) },
  };
}

const asText = (value: unknown): string =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? '');

/** Half of a surrogate pair is sent as the three bytes that it would have in UTF-8, which forbids them. */
function escaped(value: unknown): string {
  return asText(value).replace(/\p{Surrogate}|[^\p{Surrogate}]+/gu, (part) =>
    /\p{Surrogate}/u.test(part) ? '%ED%A0%80' : encodeURIComponent(part),
  );
}

export function bodyOf({ fields, file }: Call): string | FormData | undefined {
  if (!file) return fields === undefined ? undefined : JSON.stringify(fields);
  const form = new FormData();
  for (const [name, value] of Object.entries(fields ?? {})) form.set(name, asText(value));
  form.set('file', new Blob([new Uint8Array(file)]), 'file');
  return form;
}

export function addressOf({ url }: World, { route, params, query }: Call): string {
  const path = route.path.replace(/:(\w+)/g, (_, name) => escaped(params[name]));
  const search = Object.entries(query).map(([name, value]) => `${name}=${escaped(value)}`);
  return `${url}/api/v1${path}?${search.join('&')}`;
}

export async function attempt(world: World, { cookie }: ApiClient, call: Call): Promise<Answer> {
  const [{ route }, address] = [call, addressOf(world, call)];
  if (route.response !== EVENT_STREAM) return send(route.method, address, bodyOf(call), { cookie });
  const { status, headers, body } = await fetch(address, { headers: { cookie } });
  await body?.cancel();
  return { status, headers, body: {} };
}
