import { randomUUID } from 'node:crypto';
import { retryAfterUpdate } from '@kladde/server/company/sync/retry-after-update';
import { domain } from '@kladde/shared/app/domain';
import { DISCARD } from '@kladde/sync-protocol/wire';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { type Business, createBusiness } from '../../support/business';
import { type Answer, type ApiClient, bodyOf, clientAt, outcome, send } from '../../support/client';
import { apply, change, newOrder, note, op, push } from '../../support/operations';
import { startServer, type TestServer } from '../../support/server';

let server: TestServer;
let business: Business;

test.before(async () => {
  server = await startServer();
});
test.before.each(async () => {
  business = await createBusiness(server);
});
test.after(() => server.stop());

/** A browser's cookies, and what the app does with them. */
class Tablet {
  readonly deviceId = randomUUID();
  readonly cookies = new Map<string, string>();
  readonly pins = new Set<string>();

  get cookie(): string {
    return [...this.cookies].map((pair) => pair.join('=')).join('; ');
  }

  async post(path: string, body: object, { isLost = false } = {}): Promise<Answer['body']> {
    const answer = await send('POST', server.url + path, body, { cookie: this.cookie });
    assert.is(answer.status, 200, JSON.stringify(answer.body));
    for (const header of isLost ? [] : answer.headers.getSetCookie()) {
      const [name = '', value] = header.split(';')[0]?.split('=') ?? [];
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return answer.body;
  }

  async report(users: object[] = [], options = {}): Promise<Record<string, string>> {
    const all = [...users, ...[...this.pins].map((id) => ({ id, pin: 'held' }))];
    return (await this.post('/auth/device', { deviceId: this.deviceId, users: all }, options)).pins;
  }

  signIn({ email, password }: ApiClient): Promise<unknown> {
    return this.post('/auth/login', { email, password });
  }

  async signInAndLock(user: ApiClient): Promise<void> {
    await this.signIn(user);
    assert.is((await this.report([{ id: user.id, pin: 'new' }]))[user.id], 'valid');
    this.pins.add(user.id);
    await this.post('/auth/logout', {});
  }

  call(user: ApiClient, method: string, path: string, body?: unknown): Promise<Answer> {
    const headers = { cookie: this.cookie, 'kladde-user': user.id, 'kladde-device': this.deviceId };
    return send(method, `${server.url}/api/v1${path}`, body, headers);
  }

  push(user: ApiClient, ...operations: object[]): Promise<Answer> {
    const sentAt = new Date().toISOString();
    return this.call(user, 'POST', '/sync', {
      protocol: 1,
      deviceId: this.deviceId,
      sentAt,
      operations: operations.map((operation) => ({ baseVersion: null, occurredAt: sentAt, ...operation })),
    });
  }
}

const statusesOf = ({ results }: Answer['body']): string[] => results.map(({ status }) => status);
const reasonOf = ({ status, body }: Answer): unknown[] => [status, body.error?.details?.reason];

async function edit({ id }: ApiClient, fields: object): Promise<void> {
  const { version } = await bodyOf(business.admin.get(`/users/${id}`));
  await bodyOf(business.admin.patch(`/users/${id}`, { baseVersion: version, ...fields }));
}

test('each user’s work goes under their own PIN sign-in, whoever else is signed in, and only if it names them', async () => {
  const { office, tech, tech2, admin } = business;
  const order = await newOrder(office, { assigneeIds: [tech.id, tech2.id] });
  const tablet = new Tablet();
  await tablet.signInAndLock(tech);
  const unnamed = clientAt(server.url, { ...tech, cookie: tablet.cookie });
  assert.is((await unnamed.get('/me')).status, 401);
  assert.is((await unnamed.get(`/me?userId=${tech.id}`)).status, 401);

  await tablet.signIn(tech2);
  await bodyOf(tablet.push(tech, note(order.id, 'Timo')));
  await bodyOf(tablet.push(tech2, note(order.id, 'Tanja')));
  assert.equal(reasonOf(await tablet.push(admin, note(order.id, 'Anke'))), [401, 'other_user']);
  assert.equal(reasonOf(await tablet.call(admin, 'GET', `/sync/events`)), [401, 'other_user']);
  const { notes } = await bodyOf(admin.get(`/work-orders/${order.id}`));
  assert.equal(Object.fromEntries(notes.map(({ text, authorId }) => [text, authorId])), {
    Timo: tech.id,
    Tanja: tech2.id,
  });
});

test('an administrator’s PIN sign-in reaches no office route, no credentials and no prices', async () => {
  const { office, admin } = business;
  const order = await newOrder(office);
  const tablet = new Tablet();
  await tablet.signInAndLock(admin);
  for (const path of ['/admin/sync/devices', '/invoices', '/me/sign-ins', '/me/second-factor']) {
    assert.equal(reasonOf(await tablet.call(admin, 'GET', path)), [403, 'password_needed'], path);
  }
  assert.is(outcome(await tablet.call(admin, 'GET', `/work-orders/${order.id}`)), 'not_found');
  assert.equal((await tablet.call(admin, 'GET', '/me')).body, (await admin.get('/me')).body);
});

test('office work that was queued before the lock waits for the password, while field work goes', async () => {
  const { admin, office } = business;
  const order = await newOrder(office);
  const tablet = new Tablet();
  await tablet.signInAndLock(admin);
  const rename = change('customer', order.customerId, { name: ['Hausverwaltung Lindner', 'Lindner KG'] });
  const hire = op('user.create', { id: randomUUID(), name: 'Nobody' });

  assert.equal(statusesOf(await bodyOf(tablet.push(admin, hire))), ['waiting']);
  const answer = await bodyOf(tablet.push(admin, rename, note(order.id), hire));
  assert.equal(statusesOf(answer), ['waiting', 'applied', 'waiting']);
  assert.is(answer.results[0].error.details.reason, 'password_needed');
  await tablet.signIn(admin);
  assert.equal(statusesOf(await bodyOf(tablet.push(admin, rename))), ['applied']);
});

test('office work that waited for an update is not applied on the strength of a PIN', async () => {
  const { admin } = business;
  const tablet = new Tablet();
  await tablet.signInAndLock(admin);
  const id = randomUUID();
  const hire = op('user.create', { id, name: 'Nobody' });
  async function statusAfterUpdate(): Promise<number> {
    const known = domain.operations.get('user.create');
    domain.operations.delete('user.create');
    await tablet.push(admin, hire).finally(() => domain.operations.set('user.create', known));
    await retryAfterUpdate.run(server.services);
    return (await admin.get(`/users/${id}`)).status;
  }
  assert.is(await statusAfterUpdate(), 404);
  await tablet.signIn(admin);
  assert.is(await statusAfterUpdate(), 200);
});

test('an operation of the field view waits for the password where it needs an office right', async () => {
  const { admin, office, tech } = business;
  const order = await newOrder(office, { assigneeIds: [tech.id] });
  const refused = note(randomUUID());
  await push(tech, refused);
  const tablet = new Tablet();
  await tablet.signInAndLock(admin);
  const officeWork = [
    op('workOrder.create', {
      id: randomUUID(),
      customerId: order.customerId,
      title: 'A',
      assigneeIds: [tech.id],
    }),
    op(DISCARD, {}, { resolves: refused.clientOpId }),
  ];

  const answer = await bodyOf(tablet.push(admin, ...officeWork, note(order.id), note(randomUUID())));
  assert.equal(statusesOf(answer), ['waiting', 'waiting', 'applied', 'rejected']);
  await tablet.signIn(admin);
  assert.equal(statusesOf(await bodyOf(tablet.push(admin, ...officeWork))), ['applied', 'applied']);
});

test('a PIN that opens every order in the field view also gets their files and their sites’ history', async () => {
  const { admin, office, tech } = business;
  const { id: workOrderId, customerId } = await newOrder(office, { assigneeIds: [tech.id] });
  const [clientId, siteId] = [randomUUID(), randomUUID()];
  const form = new FormData();
  form.set('clientId', clientId);
  form.set('kind', 'document');
  form.set('file', new Blob(['%PDF-1.4\n%%EOF']), 'plan.pdf');
  await bodyOf(tech.post('/uploads', form));
  await apply(tech, op('document.add', { id: randomUUID(), title: 'Plan', clientId, workOrderId }));
  await apply(office, op('site.create', { id: siteId, customerId, name: 'Cellar' }));
  const tablet = new Tablet();
  await tablet.signInAndLock(admin);
  for (const path of [`/field/documents/${clientId}`, `/sites/${siteId}/history`])
    assert.is((await tablet.call(admin, 'GET', path)).status, 200, path);
});

test('a locked tablet learns of each way in which a user’s access has ended', async () => {
  const { admin, office, tech, tech2 } = business;
  const tablet = new Tablet();
  for (const user of [admin, office, tech, tech2]) await tablet.signInAndLock(user);
  const states = async () => Object.values(await tablet.report());
  assert.equal(await states(), ['valid', 'valid', 'valid', 'valid']);

  await bodyOf(
    office.post('/me/password', { currentPassword: office.password, password: 'another-long-one' }),
  );
  await bodyOf(tech.post('/me/sign-ins/end-others'));
  await edit(tech2, { active: false });
  assert.equal(await states(), ['valid', 'ended', 'ended', 'revoked']);
  await edit(tech2, { active: true });
  await tablet.signIn(tech);
  assert.equal(await states(), ['valid', 'ended', 'ended', 'ended']);

  await bodyOf(admin.post(`/admin/sync/devices/${tablet.deviceId}/revoke`));
  assert.equal(await states(), ['revoked', 'revoked', 'revoked', 'revoked']);
  assert.equal(reasonOf(await tablet.push(admin)), [401, 'revoked']);
});

test('ending a tablet’s sign-in ends the PIN beside it, and an ended sign-in makes no PIN sign-in', async () => {
  const { tech } = business;
  const tablet = new Tablet();
  await tablet.signInAndLock(tech);
  await tablet.signIn(tech);
  await tablet.report();
  const { items } = await bodyOf(tech.get('/me/sign-ins'));
  assert.is(items.filter(({ byPin }) => byPin).length, 1);
  await bodyOf(tech.delete(`/me/sign-ins/${items.find(({ byPin, current }) => !byPin && !current).id}`));

  tablet.pins.clear();
  assert.equal(await tablet.report([{ id: tech.id, pin: 'new' }]), { [tech.id]: 'ended' });
});

test('a lost answer loses no PIN sign-in, and one whose PIN is gone ends', async () => {
  const { tech } = business;
  const tablet = new Tablet();
  await tablet.signIn(tech);
  await tablet.report([{ id: tech.id, pin: 'new' }], { isLost: true });
  assert.equal(await tablet.report([{ id: tech.id, pin: 'new' }]), { [tech.id]: 'valid' });
  assert.equal([...tablet.cookies.keys()], [`kladde_session_${tech.id}`]);

  await tablet.report();
  assert.is(tablet.cookie, '');
  assert.is((await bodyOf(tech.get('/me/sign-ins'))).items.length, 1);
});

test('the console shows what waits for a signed-out user, as told by somebody who is signed in on that device', async () => {
  const { admin, tech, tech2 } = business;
  const tablet = new Tablet();
  const waiting = (waitingOperations: number) => [
    { id: tech.id, waiting: { waitingOperations, waitingFiles: 1 } },
  ];
  async function shown(): Promise<unknown[]> {
    const { items } = await bodyOf(admin.get('/admin/sync/devices'));
    const device = items.find(({ id, userId }) => id === tablet.deviceId && userId === tech.id);
    return [device.signedIn, device.waitingOperations];
  }

  await tablet.signIn(tech);
  await tablet.report(waiting(2));
  assert.equal(await shown(), ['password', 2]);
  await tablet.post('/auth/logout', {});
  await tablet.report(waiting(0));
  assert.equal(await shown(), [null, 2]);

  await tablet.signIn((await createBusiness(server)).admin);
  await tablet.report(waiting(0));
  assert.equal(await shown(), [null, 2]);
  await tablet.signInAndLock(tech2);
  await tablet.report(waiting(3));
  assert.equal(await shown(), [null, 3]);
});

test.run();
