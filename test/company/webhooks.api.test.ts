import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { PAUSE_SECONDS } from '@kladde/server/company/webhooks/attempt';
import { webhookUpkeep } from '@kladde/server/company/webhooks/jobs';
import type { Delivery, WebhookWithSecret } from '@kladde/shared/company/webhooks/records';
import { Webhook as StandardWebhook } from 'standardwebhooks';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { type Business, createBusiness } from '../support/business';
import { bodyOf, clientAt } from '../support/client';
import { freshDatabase, type TestDatabase } from '../support/database';
import { unreadFailures } from '../support/job-failures';
import { startServer, type TestServer } from '../support/server';
import { until } from '../support/until';
import { unzip } from '../support/zip';

const LOOPBACK = ['127.0.0.1'];

let database: TestDatabase;
let server: TestServer;
let business: Business;
let port: number;
let now = Date.parse('2031-03-04T09:00:00Z');
let connections = 0;
let received: { path: string; headers: IncomingHttpHeaders; body: string }[] = [];
let respond: (path: string, response: ServerResponse) => void;

const receiver = createServer(async (request, response) => {
  const { url: path = '', headers } = request;
  received.push({ path, headers, body: await text(request) });
  respond(path, response);
}).on('connection', () => connections++);

const start = (): Promise<TestServer> =>
  startServer({ database, clock: { now: () => new Date(now) }, settings: { webhookNetworks: LOOPBACK } });
const allow = (webhookNetworks: string[]): unknown =>
  Object.assign(server.services.settings, { webhookNetworks });

function answerWith(status: number): void {
  respond = (_, response) => response.writeHead(status, { location: '/elsewhere' }).end();
}

test.before(async () => {
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  port = (receiver.address() as AddressInfo).port;
  database = await freshDatabase();
  server = await start();
  business = await createBusiness(server);
});
test.before.each(() => {
  received = [];
  answerWith(204);
  allow(LOOPBACK);
});
test.after.each(async () => {
  for (const { id } of (await business.admin.get('/webhooks')).body.items)
    await business.admin.delete(`/webhooks/${id}`);
});
test.after(async () => {
  await server.stop();
  await database.remove();
  receiver.closeAllConnections();
  await once(receiver.close(), 'close');
});

async function subscribe(events: string[], url = `http://127.0.0.1:${port}/in`): Promise<WebhookWithSecret> {
  const made = await business.admin.post('/webhooks', { name: 'ERP', url, events });
  assert.is(made.status, 201, JSON.stringify(made.body));
  return made.body;
}

async function logOf({ id }: { id: string }): Promise<Delivery[]> {
  return (await business.admin.get(`/webhooks/${id}/deliveries`)).body.items;
}

/** The log, once it has this many attempts. */
async function attempted(webhook: { id: string }, count: number): Promise<Delivery[]> {
  await until(async () => (await logOf(webhook)).flatMap(({ attempts }) => attempts).length >= count);
  return logOf(webhook);
}

/** The queue goes by the real time, so it is emptied. The deliveries then stand as an earlier release has left them. */
async function pass(seconds: number): Promise<void> {
  now += seconds * 1000;
  await server.services.jobs.remove(server.services.database.system);
  await webhookUpkeep.run(server.services);
}

const newCustomer = async (): Promise<string> =>
  (await business.office.post('/customers', { name: 'Lind' })).body.id;

test('each change that takes effect is sent once, signed, to the webhooks of its business that want it', async () => {
  const { office, admin } = business;
  const webhook = await subscribe(['workOrder.created', 'workOrder.statusChanged']);
  const stranger = (await createBusiness(server)).admin;
  const theirs = (await stranger.post('/customers', { name: 'Ott' })).body.id;
  assert.is((await stranger.post('/work-orders', { customerId: theirs, title: 'Roof' })).status, 201);
  assert.is((await stranger.get(`/webhooks/${webhook.id}/deliveries`)).status, 404);
  assert.is((await office.get('/webhooks')).status, 403);

  const [id, customerId] = [randomUUID(), await newCustomer()];
  const creation = {
    clientOpId: randomUUID(),
    opType: 'workOrder.create',
    payload: { id, customerId, title: 'Boiler' },
  };
  await office.sync([creation, creation, { ...creation, clientOpId: randomUUID() }]);
  const { status, version } = (await office.get(`/work-orders/${id}`)).body;
  await office.post(`/work-orders/${id}/transition`, { baseVersion: version, to: 'closed' });
  await office.post(`/work-orders/${id}/transition`, { baseVersion: version, to: 'cancelled' });

  assert.equal(
    (await attempted(webhook, 2)).map((one) => one.status),
    ['delivered', 'delivered'],
  );
  const timestamp = new Date(now).toISOString();
  assert.equal(
    received.map(({ body }) => JSON.parse(body)),
    [
      { type: 'workOrder.created', timestamp, data: { id, version, customerId, status } },
      {
        type: 'workOrder.statusChanged',
        timestamp,
        data: { id, version: version + 1, customerId, status: 'cancelled', previousStatus: status },
      },
    ],
  );
  for (const { headers, body } of received) {
    const expected = new StandardWebhook(webhook.secret).sign(
      String(headers['webhook-id']),
      new Date(now),
      body,
    );
    assert.equal(
      [headers['webhook-signature'], headers['webhook-timestamp']],
      [expected, String(now / 1000)],
    );
  }

  const { secret } = (await admin.post(`/webhooks/${webhook.id}/secret`)).body;
  const trial = (await admin.post(`/webhooks/${webhook.id}/test`)).body;
  assert.is(
    received[2]?.headers['webhook-signature'],
    new StandardWebhook(secret).sign(trial.id, new Date(now), trial.body),
  );
  const shown = await Promise.all(
    ['/webhooks', '/audit', '/field/bundle'].map(async (path) => (await admin.get(path)).body),
  );
  const exported = Object.values(await unzip((await admin.get('/privacy/export')).body)).join();
  assert.not.match(JSON.stringify(shown) + exported, 'whsec_');
  assert.not.match(exported, `${port}/in`);
});

test('a failed delivery is retried after growing pauses under one id, given up, and can be sent again', async () => {
  const webhook = await subscribe(['customer.created']);
  answerWith(503);
  await newCustomer();
  for (const [index, pause] of PAUSE_SECONDS.entries()) {
    const [delivery] = await attempted(webhook, index + 1);
    assert.equal(
      [delivery?.status, delivery?.nextAttemptAt],
      ['pending', new Date(now + pause * 1000).toISOString()],
    );
    await pass(pause);
  }
  const [failed] = await attempted(webhook, 10);
  assert.equal(
    [failed?.status, failed?.nextAttemptAt, failed?.attempts[9]?.httpStatus],
    ['failed', null, 503],
  );
  assert.equal(
    received.map(({ headers }) => headers['webhook-id']),
    Array(10).fill(failed?.id),
  );
  assert.equal(await unreadFailures(server, business.admin), ['A webhook is not being delivered']);
  assert.equal(await unreadFailures(server, business.office), []);

  answerWith(200);
  assert.is(
    (await business.admin.post(`/webhooks/${webhook.id}/deliveries/${failed?.id}/resend`)).body.status,
    'delivered',
  );
  assert.equal(await unreadFailures(server, business.admin), []);
  await pass(0);
  assert.is((await logOf(webhook)).length, 1);
  await pass(30 * 86_400);
  assert.equal(await logOf(webhook), []);
});

test('a milestone that is reached, and whose billing is cancelled, is told step by step', async () => {
  const { office } = business;
  const webhook = await subscribe([
    'milestone.reached',
    'billing.opened',
    'billing.cancelled',
    'customer.updated',
  ]);
  const [customerId, id] = [await newCustomer(), randomUUID()];
  const positions = [{ description: 'Valve', quantity: 1, unitPrice: '100' }];
  const milestones = [{ id, title: 'Half', percent: 50 }];
  const order = await bodyOf(
    office.post('/work-orders', { customerId, title: 'Bath', positions, milestones }),
  );
  await bodyOf(
    office.post(`/work-orders/${order.id}/transition`, { baseVersion: order.version, to: 'planned' }),
  );
  await bodyOf(office.post(`/milestones/${id}/reach`));
  const [record] = (await bodyOf(office.get(`/billing?workOrderId=${order.id}`))).items;
  await bodyOf(office.post(`/billing/${record.id}/cancel`, { reason: 'Too early' }));
  await attempted(webhook, 3);
  const told = received
    .map(({ body }) => JSON.parse(body))
    .map(({ type, data }) => [type, data.id, data.workOrderId]);
  assert.equal(told.sort(), [
    ['billing.cancelled', record.id, order.id],
    ['billing.opened', record.id, order.id],
    ['milestone.reached', id, order.id],
  ]);
});

test('a paused webhook gets nothing, and a business without an active one does not look for any', async () => {
  const { admin, tenantId } = business;
  const webhook = await subscribe(['customer.created']);
  const pause = { baseVersion: 1, active: false };
  assert.is((await admin.patch(`/webhooks/${webhook.id}`, pause)).body.active, false);
  assert.is((await admin.patch(`/webhooks/${webhook.id}`, pause)).status, 409);
  await newCustomer();
  const tenant = server.services.database.system.selectFrom('tenants').where('id', '=', tenantId);
  assert.equal(
    [await logOf(webhook), await tenant.select('hasWebhooks').execute()],
    [[], [{ hasWebhooks: false }]],
  );
});

test('deliveries leave one at a time and in order, and those of a paused webhook wait for it', async () => {
  const { admin, office } = business;
  const webhook = await subscribe(['customer.created']);
  const held: ServerResponse[] = [];
  respond = (_, response) => held.push(response);
  const ids = Array.from({ length: 6 }, () => randomUUID());
  await office.sync(
    ids.map((id) => ({ clientOpId: randomUUID(), opType: 'customer.create', payload: { id, name: id } })),
  );
  await until(() => held.length > 0);
  await bodyOf(admin.patch(`/webhooks/${webhook.id}`, { baseVersion: 1, active: false }));
  held[0]?.end();
  await server.services.jobs.idle();
  assert.is(received.length, 1);

  answerWith(204);
  await bodyOf(admin.patch(`/webhooks/${webhook.id}`, { baseVersion: 2, active: true }));
  await attempted(webhook, 6);
  assert.equal(
    received.map(({ body }) => JSON.parse(body).data.id),
    ids,
  );
});

test('a redirect is not followed, and a receiver that is not allowed is not even connected to', async () => {
  const { admin } = business;
  async function tried({ id }: { id: string }): Promise<unknown> {
    const { status, attempts } = (await admin.post(`/webhooks/${id}/test`)).body;
    return `${status} ${attempts[0].outcome}`;
  }
  const byAddress = await subscribe(['customer.created']);
  const byName = await subscribe(['customer.created'], `https://localhost:${port}/in`);
  assert.is(await tried(byName), 'failed tls');
  answerWith(307);
  assert.is(await tried(byAddress), 'failed redirected');
  respond = (_, response) => response.destroy();
  assert.is(await tried(byAddress), 'failed unreachable');
  assert.equal(
    received.map(({ path }) => path),
    ['/in', '/in'],
  );

  const refused = async (url: string): Promise<unknown> =>
    (await admin.post('/webhooks', { name: 'x', url, events: ['site.created'] })).body.error?.details[0].path;
  for (const url of [`ftp://127.0.0.1:${port}/`, `http://a:b@127.0.0.1:${port}/`, 'soon'])
    assert.is(await refused(url), 'url');
  allow(['public']);
  const before = connections;
  assert.is(await refused(`https://127.0.0.1:${port}/`), 'url');
  assert.equal([await tried(byName), await tried(byAddress)], ['failed not_allowed', 'failed not_allowed']);
  assert.is(connections, before);
});

test('a receiver that hangs holds up no other, and what a stop has cut short is sent after the next start', async () => {
  const hanging = await subscribe(['customer.created'], `http://127.0.0.1:${port}/hang`);
  const prompt = await subscribe(['customer.created']);
  respond = (path, response) => path === '/in' && response.end();
  await newCustomer();
  await attempted(prompt, 1);
  await until(() => received.length >= 2);

  await server.stop();
  answerWith(200);
  now += 60_000;
  server = await start();
  business = { ...business, admin: clientAt(server.url, business.admin) };
  await until(async () => (await logOf(hanging))[0]?.status === 'delivered');
  const ids = received.filter(({ path }) => path === '/hang').map(({ headers }) => headers['webhook-id']);
  assert.equal(ids, Array(2).fill((await logOf(hanging))[0]?.id));
});

test.run();
