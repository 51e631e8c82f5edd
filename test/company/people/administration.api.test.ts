import { randomUUID } from 'node:crypto';
import { rangeId } from '@kladde/shared/company/numbers/numbers';
import { presetRoleId } from '@kladde/shared/company/people/role-presets';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import sharp from 'sharp';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../../support/business';
import { outcome, send, signIn } from '../../support/client';
import { startMailbox } from '../../support/mailbox';
import { pdfPictures } from '../../support/pdf';
import { startServer } from '../../support/server';

const BASE_URL = 'https://kladde.test';
const PASSWORD = 'a sentence nobody guesses';
const COMPANY = `/companies/${COMPANY_ID}`;
const [ADMINISTRATOR, TECHNICIAN] = [presetRoleId('administrator'), presetRoleId('technician')];

let server;
let smtp;
let business;
let hoursAhead = 0;
let onMail = (_mail) => {};
const nextMail = () => new Promise<ReturnType<typeof JSON.parse>>((resolve) => (onMail = resolve));

test.before(async () => {
  smtp = await startMailbox((mail) => onMail(mail));
  server = await startServer({
    settings: { ...smtp.settings, baseUrl: BASE_URL, logLevel: 'error' },
    clock: { now: () => new Date(Date.now() + hoursAhead * 3_600_000) },
  });
});
test.before.each(async () => {
  business = await createBusiness(server);
});
test.after(async () => {
  await server?.stop();
  await smtp?.stop();
});

const auth = (path, body) => send('POST', `${server.url}/auth/${path}`, body);
const tokenOf = (url) => url.split('#')[1];
const linkFor = (client, id) => client.post(`/users/${id}/link`);
const use = (link) => auth('password', { token: tokenOf(link.url), password: PASSWORD });

async function edit(client, path, fields) {
  return client.patch(path, { ...fields, baseVersion: (await client.get(path)).body.version });
}

async function addUser(fields) {
  const user = { name: 'Nele', email: `${randomUUID()}@new.test`, roleId: TECHNICIAN, ...fields };
  return (await business.admin.post('/users', user)).body;
}

async function give(client, rights) {
  const role = (await business.admin.post('/roles', { name: randomUUID(), rights })).body;
  await edit(business.admin, `/users/${client.id}`, { roleId: role.id });
  return role;
}

async function newOrder(fields = {}) {
  const customer = (await business.office.post('/customers', { name: 'Familie Quandt' })).body;
  return (await business.office.post('/work-orders', { customerId: customer.id, title: 'Boiler', ...fields }))
    .body;
}

test('an invitation is mailed as text, works once, and leaves no secret behind', async () => {
  const user = await addUser({ name: '<b>Nele</b> <%= 7 * 7 %>', locale: 'de' });
  const arriving = nextMail();
  const link = (await linkFor(business.admin, user.id)).body;
  const mail = await arriving;
  assert.equal([link.mail, link.purpose, mail.to[0].address], ['sent', 'invitation', user.email]);
  assert.ok(link.url.startsWith(`${BASE_URL}/password#`));
  for (const part of [link.url, `Guten Tag ${user.name},`, '7 Tage'])
    assert.ok(mail.text.includes(part), part);
  assert.ok(mail.html.includes('&lt;b&gt;Nele') && mail.html.includes(`href="${link.url}"`));

  const token = tokenOf(link.url);
  assert.is((await auth('link', { token })).body.email, user.email);
  assert.is(outcome(await auth('password', { token, password: 'short' })), 'invalid');
  const stored = await Promise.all(
    ['passwordLinks', 'receipts', 'auditEntries'].map((table) =>
      server.services.database.system.selectFrom(table).selectAll().execute(),
    ),
  );
  assert.not.ok(JSON.stringify(stored).includes(token));
  assert.equal((await Promise.all([use(link), use(link)])).map(outcome).sort(), [200, 'not_found']);
  await signIn(server.url, user.email, PASSWORD);
  assert.is((await business.admin.get('/audit?action=user.issueLink')).body.items[0].entityId, user.id);
});

test('a link ends with its time or a newer one, and is shown although its mail fails', async () => {
  const { id } = await addUser({ email: `bounce-${randomUUID()}@new.test` });
  const [first, second] = [
    (await linkFor(business.admin, id)).body,
    (await linkFor(business.admin, id)).body,
  ];
  assert.equal([second.mail, outcome(await use(first))], ['failed', 'not_found']);
  hoursAhead = 7 * 24 + 1;
  const late = await use(second);
  hoursAhead = 0;
  assert.equal([outcome(late), outcome(await use(second))], ['not_found', 200]);
});

test('a forgotten password is reset by mail, with the same answers for an unknown address', async () => {
  const { tech } = business;
  const arriving = nextMail();
  assert.is((await auth('forgot', { email: tech.email })).status, 202);
  const [url] = (await arriving).text.match(/https:\S+/);
  assert.equal([outcome(await use({ url })), outcome(await tech.get('/me'))], [200, 'unauthenticated']);
  const statuses: number[] = [];
  for (let i = 0; i < 4; i++) statuses.push((await auth('forgot', { email: 'nobody@new.test' })).status);
  assert.equal(statuses, [202, 202, 202, 429]);
});

test('changing the password needs the current one, and the login follows the address', async () => {
  const { admin, tech, tech2 } = business;
  const change = (currentPassword) => tech.post('/me/password', { currentPassword, password: PASSWORD });
  assert.equal([outcome(await change('wrong')), outcome(await change(tech.password))], ['invalid', 200]);
  const move = async (email) => outcome(await edit(admin, `/users/${tech.id}`, { email }));
  const elsewhere = (await createBusiness(server)).tech.email;
  for (const email of [tech2.email.toUpperCase(), elsewhere, null]) assert.is(await move(email), 'invalid');
  assert.is(await move('Ömer@Moved.test'), 200);
  await signIn(server.url, 'Ömer@moved.test', PASSWORD);
  assert.is(outcome(await auth('login', { email: tech.email, password: PASSWORD })), 'unauthenticated');
});

test('deactivation ends sign-ins for good, and unsent work arrives after a reactivation', async () => {
  const { admin, tech } = business;
  const order = await newOrder({ assigneeIds: [tech.id] });
  const work = [{ opType: 'note.add', payload: { id: randomUUID(), workOrderId: order.id, text: 'Bled' } }];
  await edit(admin, `/users/${tech.id}`, { active: false });
  assert.is((await tech.sync(work)).status, 401);
  await edit(admin, `/users/${tech.id}`, { active: true });
  assert.is((await tech.get('/me')).status, 401);
  const back = await signIn(server.url, tech.email, tech.password);
  assert.is((await back.sync(work)).body.results[0].status, 'applied');
});

test('the last administrator who can sign in stays one', async () => {
  const { admin, office } = business;
  const step = async (fields) => outcome(await edit(admin, `/users/${admin.id}`, fields));
  await addUser({ roleId: ADMINISTRATOR });
  assert.equal([await step({ active: false }), await step({ roleId: TECHNICIAN })], ['blocked', 'blocked']);
  assert.is(outcome(await edit(admin, `/roles/${ADMINISTRATOR}`, { rights: [] })), 'blocked');
  await edit(admin, `/users/${office.id}`, { roleId: ADMINISTRATOR });
  assert.is(await step({ roleId: TECHNICIAN }), 200);
});

test('nobody manages a user or a role with rights beyond their own', async () => {
  const { admin, office, tech } = business;
  const role = await give(office, [...(await tech.get('/me')).body.rights, 'users.manage']);
  const answers = [
    await linkFor(office, admin.id),
    await edit(office, `/users/${admin.id}`, { email: 'mine@new.test' }),
    await edit(office, `/users/${office.id}`, { roleId: ADMINISTRATOR }),
    await edit(office, `/users/${tech.id}`, { onCall: true }),
    await edit(office, `/roles/${role.id}`, { rights: [...role.rights, 'prices.read'] }),
    await edit(office, `/roles/${presetRoleId('office')}`, { rights: [] }),
    await office.post('/roles', { name: 'More', rights: ['audit.read'] }),
    await office.post('/users', { name: 'Boss', roleId: ADMINISTRATOR }),
  ];
  assert.equal(answers.map(outcome), Array(answers.length).fill('forbidden'));
  const link = (await linkFor(office, tech.id)).body;
  await edit(admin, `/users/${tech.id}`, { roleId: ADMINISTRATOR });
  assert.is(outcome(await use(link)), 'not_found');
});

test('a right, being on call and a module each hold from the next request', async () => {
  const { admin, tech } = business;
  const role = await give(tech, ['audit.read', 'orders.read', 'reports.write']);
  assert.equal([outcome(await tech.get('/audit')), outcome(await tech.get('/reports'))], [200, 200]);
  await edit(admin, `/roles/${role.id}`, { rights: ['orders.read', 'reports.write'] });
  await edit(admin, COMPANY, { modules: [] });
  assert.is(outcome(await tech.get('/audit')), 'forbidden');
  assert.is(outcome(await tech.get('/reports')), 'module_disabled');
  for (const onCall of [true, false]) {
    await edit(admin, `/users/${tech.id}`, { onCall });
    assert.is((await tech.get('/me')).body.rights.includes('directory.read'), onCall);
  }
  assert.is(outcome(await admin.delete(`/roles/${role.id}`)), 'blocked');
  await edit(admin, `/users/${tech.id}`, { roleId: TECHNICIAN });
  assert.is(outcome(await admin.delete(`/roles/${role.id}`)), 200);
});

test('a number range never gives a number twice, and an IBAN is checked', async () => {
  const { admin, office } = business;
  async function set(fields) {
    const { version } = (await admin.get('/number-ranges?q=customer')).body.items[0];
    return outcome(
      await admin.patch(`/number-ranges/${rangeId('customer')}`, { ...fields, baseVersion: version }),
    );
  }
  const take = async () => (await office.post('/customers', { name: 'Quandt' })).body.number;
  assert.equal([await set({ prefix: 'KD/', padding: 3, next: 8 }), await take()], [200, 'KD/008']);
  assert.equal([await set({ next: 8 }), await set({ prefix: '<b>' })], ['invalid', 'invalid']);
  assert.equal([await set({ next: 7 }), await take(), await take()], [200, 'KD/007', 'KD/009']);
  assert.is(outcome(await edit(admin, COMPANY, { iban: 'DE89370400440532013001' })), 'invalid');
  assert.is(
    (await edit(admin, COMPANY, { iban: 'de89 3704 0044 0532 0130 00' })).body.iban,
    'DE89370400440532013000',
  );
});

test('every user reads the logo, and a closed report keeps the one that it had', async () => {
  const { admin, tech } = business;
  const bytes = await sharp({ create: { width: 90, height: 30, channels: 3, background: '#47a' } })
    .png()
    .toBuffer();
  const { clientId, sha256 } = (await admin.upload({ bytes })).body;
  assert.is(outcome(await admin.post(`${COMPANY}/logo`, { clientId: randomUUID() })), 'invalid');
  await admin.post(`${COMPANY}/logo`, { clientId });
  assert.is((await tech.get(`/field/documents/${clientId}`)).status, 200);
  const order = await newOrder({ assigneeIds: [tech.id] });
  const { id } = (await tech.post(`/work-orders/${order.id}/daily-report`, {})).body;
  await tech.sync([{ opType: 'report.closeUnsigned', payload: { id, kind: 'absent', reason: 'Out' } }]);
  await admin.post(`${COMPANY}/logo`, { clientId: null });
  assert.equal((await tech.get(`/reports/${id}`)).body.snapshot.company.logo, { clientId, sha256 });
  assert.is(pdfPictures((await tech.get(`/reports/${id}/pdf`)).body).length, 1);
});

test('the audit log filters, pages and labels, and keeps to the reader’s scope and price rights', async () => {
  const { admin, office, tech, tech2 } = business;
  const positions = [{ description: 'Valve', quantity: 1, unitPrice: '4711.13' }];
  const order = await newOrder({ assigneeIds: [tech.id], positions });
  await edit(office, `/work-orders/${order.id}`, { title: 'Heat pump' });
  await tech.sync([
    { opType: 'note.add', payload: { id: randomUUID(), workOrderId: order.id, text: 'Bled' } },
  ]);
  const log = async (query, reader = admin) => (await reader.get(`/audit?${query}`)).body.items;

  const [renamed] = await log(`entityId=${order.id}&userId=${office.id}`);
  assert.equal(
    [renamed.entityLabel, renamed.name, renamed.userName, renamed.before.title, renamed.after.title],
    ['Order', `${order.number} · Heat pump`, 'Olga Petersen', 'Boiler', 'Heat pump'],
  );
  const [arrival] = await log('entity=sync_operation');
  assert.equal([arrival.entityLabel, arrival.deviceId], ['Change from a device', tech.deviceId]);
  const all = await log('limit=200');
  const { items, nextCursor } = (await admin.get('/audit?limit=3')).body;
  assert.equal([...items, ...(await log(`limit=200&cursor=${nextCursor}`))], all);
  assert.equal(await log(`limit=200&from=2020-01-01&to=${all[0].at}`), all);
  assert.equal([await log('to=2020-01-01'), await log('from=2090-01-01')], [[], []]);
  for (const query of ['cursor=x', 'from=soon'])
    assert.is(outcome(await admin.get(`/audit?${query}`)), 'invalid');

  await give(tech2, ['audit.read', 'orders.read']);
  const entities = new Set((await log('limit=200', tech2)).map(({ entity }) => entity));
  assert.equal(
    ['user', 'position', 'note', 'sync_operation'].filter((entity) => entities.has(entity)),
    ['user'],
  );
  assert.equal(await log(`entityId=${order.id}`, tech2), []);
  await edit(office, `/work-orders/${order.id}`, { assigneeIds: [tech2.id] });
  assert.equal(await log(`entityId=${order.id}`, tech2), await log(`entityId=${order.id}`));
  assert.equal([(await log('q=4711.13')).length, (await log('q=4711.13', tech2)).length], [1, 0]);
  const [seen] = await log('q=valve&entity=position', tech2);
  assert.equal([seen.after.description, seen.after.unitPrice], ['Valve', undefined]);
});

test.run();
