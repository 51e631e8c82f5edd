import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { buildApp } from '@kladde/server/app/app';
import { routes } from '@kladde/server/app/areas';
import { rights } from '@kladde/shared/base/rights';
import { Validator } from '@seriousme/openapi-schema-validator';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { departureOf, schemaChecker } from '../support/contract';
import { tryEverything } from './access';
import { operations } from './attempts';
import { roles } from './expected-access';
import { sendMalformed } from './malformed';
import { seeds } from './spoil';
import { openWorld, type World } from './world';

// Filling the world takes most of a test's time, so these share one. Those that change it most come last.
let world: World;
let document;

const described = () =>
  Object.entries<object>(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      name: `${method.toUpperCase()} ${path}`,
      ...operation,
    })),
  );

test.before(async () => {
  world = await openWorld();
  document = (await world.people.stranger.get('/openapi.json')).body;
});
test.after(() => world?.stop());

test('an outside validator accepts the document, and each of its references leads somewhere', async () => {
  const validator = new Validator();
  assert.equal(await validator.validate(structuredClone(document)), { valid: true });
  assert.is(validator.version, '3.1');
  validator.resolveRefs();
  assert.is(new Set(described().map(({ operationId }) => operationId)).size, routes.length);
});

test('the document has every route that Fastify serves under /api, and every operation that sync takes', async () => {
  const served: string[] = [];
  const listen = ({ fastify }) =>
    fastify.addHook('onRoute', ({ method, url }) => {
      // The list of all methods belongs to the route that answers 404.
      if (url.startsWith('/api') && method !== 'HEAD' && !Array.isArray(method)) {
        served.push(`${method} ${url.replace(/:(\w+)/g, '{$1}')}`);
      }
    });
  subscribe('fastify.initialization', listen);
  const app = await buildApp(world.services, routes).finally(() =>
    unsubscribe('fastify.initialization', listen),
  );
  await app.close();
  assert.equal(
    described()
      .map(({ name }) => name)
      .sort(),
    served.sort(),
  );
  for (const { name, 'x-right': right } of described())
    assert.ok([...rights, 'authenticated'].includes(right), name);

  assert.equal(
    Object.keys(document.components.schemas.SyncOperation.discriminator.mapping),
    operations.filter(({ reach }) => reach !== 'internal').map(({ type }) => type),
  );
});

test('every JSON body, answer and sync operation has an example that fits its schema', () => {
  const faultsIn = schemaChecker(document);
  const faults: string[] = [];
  function check(name: string, schema, example): void {
    const fault = example === undefined ? 'has no example' : faultsIn(schema, example);
    if (fault) faults.push(`${name} ${fault}`);
  }
  for (const { name, requestBody, responses } of described()) {
    for (const part of [requestBody, ...Object.values(responses)]) {
      const media = part?.content?.['application/json'] ?? part?.content?.['multipart/form-data'];
      if (media) check(name, media.schema, media.example);
    }
  }
  for (const [type, { example }] of Object.entries<{ example: object }>(document['x-sync-operations'])) {
    check(type, { $ref: document.components.schemas.SyncOperation.discriminator.mapping[type] }, example);
  }
  assert.equal(faults, []);
});

test('the check that every answer of every test goes through notices a departure', async () => {
  const answer = await world.people.office.get('/me');
  const departure = (changes) => departureOf('GET', `${world.url}/api/v1/me`, { ...answer, ...changes });
  assert.is(departure({}), undefined);
  assert.match(departure({ body: { ...answer.body, passwordHash: '' } }), 'passwordHash');
  assert.match(departure({ body: { ...answer.body, name: undefined } }), 'required');
  assert.match(departure({ body: { ...answer.body, id: 7 } }), '/id must be string');
  assert.match(departure({ status: 418 }), 'status is not listed');
  assert.match(departure({ status: 404 }), "property 'error'");
  assert.match(departure({ status: 429 }), 'Retry-After');
});

test('a record that is sent back whole with a changed part is refused, and names the part', async () => {
  const { office } = world.people;
  const [orderId, , customerId] = world.home.ids;
  const [changeOrder] = (await office.get(`/work-orders/${orderId}`)).body.changeOrders;
  const parts = [
    [`/customers/${customerId}`, 'contacts'],
    [`/change-orders/${changeOrder.id}`, 'positions'],
    ...['positions', 'milestones', 'checklist'].map((part) => [`/work-orders/${orderId}`, part]),
  ];
  for (const [path, part] of parts) {
    const { body: record } = await office.get(path);
    const whole = { ...record, baseVersion: record.version };
    const { status, body } = await office.patch(path, {
      ...whole,
      [part]: [...record[part], { title: 'More' }],
    });
    assert.equal([status, body.error?.details[0].path], [422, part], path);
    assert.equal((await office.patch(path, whole)).body, record);
  }
});

const removals: { person: string; tryRemovals(): Promise<string[]> }[] = [];

for (const person of ['nobody', 'neighbour', 'stranger', ...roles] as const) {
  test(`every route and operation gives ${person} what is due, and nothing else`, async () => {
    const { faults, counts, tryRemovals } = await tryEverything(world, person);
    removals.push({ person, tryRemovals });
    assert.equal(faults.splice(0), []);
    assert.ok(counts.refused > 0);
    // The requests are sound: most of those that are allowed also succeed.
    assert.ok(counts.done >= counts.admitted * 0.6, JSON.stringify(counts));
  });
}

test('each may remove what is theirs to remove', async () => {
  assert.is(removals.length, Object.keys(world.people).length);
  for (const { person, tryRemovals } of removals) assert.equal([person, ...(await tryRemovals())], [person]);
});

test('malformed input to every route and operation is refused or taken, and never fails the server', async () => {
  const faults: string[] = [];
  for (const seed of seeds()) {
    const run = await sendMalformed(world, seed);
    faults.push(...run.faults);
    assert.ok(
      run.counts.taken > run.counts.sent / 10,
      `Too few get past the first check: ${JSON.stringify(run.counts)}`,
    );
  }
  assert.equal(faults, []);
});

test.run();
