import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../../support/business';
import { bodyOf, clientAt, outcome } from '../../support/client';
import { apply, newOrder, op, PlainReplica, push } from '../../support/operations';
import { startServer } from '../../support/server';

const IBAN = 'DE75512108001245126199';
const PRICE = '7391.57';
let server;
let tenantId;
let admin;
let office;
let tech;
let tech2;

async function edit(path, fields) {
  const { version } = await bodyOf(admin.get(path));
  return bodyOf(admin.patch(path, { baseVersion: version, ...fields }));
}

async function tokenWith(...rights) {
  const { token } = await bodyOf(
    admin.post('/me/tokens', { name: 'Script', rights, currentPassword: admin.password }),
  );
  const headers = { authorization: `Bearer ${token}` };
  const client = clientAt(server.url, { ...admin, cookie: '' });
  return {
    get: (path) => client.get(path, headers),
    post: (path, body) => client.post(path, body, headers),
    upload: (file) => client.upload(file, headers),
  };
}

async function giveOnly(user, ...rights) {
  const role = await bodyOf(admin.post('/roles', { name: randomUUID(), rights }));
  await edit(`/users/${user.id}`, { roleId: role.id });
}

async function textOf(client, ...paths) {
  const answers = await Promise.all(paths.map((path) => client.get(path)));
  return JSON.stringify(answers.map(({ body }) => body));
}

test.before(async () => {
  server = await startServer();
  ({ tenantId, admin, office, tech, tech2 } = await createBusiness(server));
  await edit(`/companies/${COMPANY_ID}`, { iban: IBAN });
  await edit(`/users/${office.id}`, { grade: 'Meisterin', phone: '0561 4711' });
});
test.after(() => server.stop());

test('a token that reads the policies gets no contacts, pay grades or IBAN, and uploads nothing', async () => {
  const token = await tokenWith('policies.read');
  const paths = ['/users', `/users/${office.id}`, '/companies', `/companies/${COMPANY_ID}`];
  const text = await textOf(token, ...paths, '/field/bundle', '/field/bundle?packed=true');
  assert.match(text, 'Olga Petersen');
  for (const secret of [office.email, '0561 4711', 'Meisterin', IBAN]) assert.not.match(text, secret);
  assert.equal((await token.get('/users?q=office@')).body.items, []);
  const { body } = await token.upload({ bytes: Buffer.from('Plan'), kind: 'document' });
  assert.equal(body.error?.details, { right: 'files.upload' });
});

test('a technician gets no pay grades, and those on a device from before go with its next pull', async () => {
  assert.not.match(await textOf(tech, '/users', '/field/bundle', '/field/bundle?packed=true'), 'Meisterin');
  assert.is((await tech.get(`/users/${office.id}`)).body.phone, '0561 4711');

  const { roleId } = (await admin.get(`/users/${tech.id}`)).body;
  await giveOnly(tech, 'fieldwork.record', 'people.readGrades');
  const replica = new PlainReplica(tech);
  await replica.pull();
  assert.is(replica.get('users', office.id).grade, 'Meisterin');
  await edit(`/users/${tech.id}`, { roleId });
  await replica.pull();
  assert.is(replica.get('users', office.id).grade, null);
});

test('billing and importing say that they include prices, so that nobody grants them without having that', async () => {
  for (const right of ['billing.write', 'imports.write']) {
    const { rights } = (await (await tokenWith(right)).get('/me')).body;
    assert.ok(rights.includes('prices.read'), right);
  }
  await giveOnly(tech2, 'users.manage', 'prices.read');
  assert.is(outcome(await tech2.post('/roles', { name: 'Billing', rights: ['billing.write'] })), 'forbidden');
  assert.is(outcome(await tech2.post('/roles', { name: 'Grades', rights: ['people.readGrades'] })), 201);
});

test('the console shows a payload only to those whose other rights show what it can hold', async () => {
  const { id } = await newOrder(office, {
    positions: [{ id: randomUUID(), description: 'Pump', quantity: 1, unitPrice: PRICE }],
  });
  const refused = op('note.add', { id: randomUUID(), workOrderId: id, text: 'Key safe 4711' });
  await push(tech, refused);
  const paths = ['/admin/sync/operations', `/admin/sync/operations/${refused.clientOpId}`];

  const operator = await tokenWith('sync.manage');
  const shown = await textOf(operator, ...paths);
  assert.match(shown, 'workOrder.create');
  for (const secret of [PRICE, IBAN, 'Meisterin', 'Key safe', 'Heating']) assert.not.match(shown, secret);
  assert.equal((await operator.get(`/admin/sync/operations?q=${PRICE}`)).body.items, []);
  const blind = await tokenWith('sync.manage', 'fieldwork.record', 'orders.readAll');
  assert.is(outcome(await blind.post(`${paths[1]}/settle`, { how: 'retry' })), 'forbidden');

  const clerk = await tokenWith('sync.manage', 'orders.readAll', 'prices.read', 'orders.create');
  const wider = await textOf(clerk, ...paths);
  assert.match(wider, PRICE);
  for (const secret of [IBAN, 'Meisterin']) assert.not.match(wider, secret);
  assert.is((await clerk.get(`/admin/sync/operations?q=${PRICE}`)).body.items.length, 1);
});

test('a rescue file cannot be applied in the name of somebody who has more rights', async () => {
  await giveOnly(tech2, 'sync.manage');
  const promotion = op(
    'role.create',
    { id: randomUUID(), name: 'Mine', rights: [] },
    { baseVersion: null, occurredAt: new Date().toISOString() },
  );
  const file = { tenantId, userId: admin.id, deviceId: randomUUID(), operations: [promotion] };
  assert.is(outcome(await tech2.post('/admin/sync/rescue/operations', file)), 'forbidden');
});

test('an imported document, with its prices, is not read through the routes for files', async () => {
  const clientId = randomUUID();
  const form = new FormData();
  form.set('clientId', clientId);
  form.set('file', new Blob([`Bezeichnung;Menge;Preis\nPumpe;1;${PRICE}\n`]), 'order.csv');
  await bodyOf(admin.post('/work-orders/import', form));
  assert.is(
    outcome(await (await tokenWith('fieldwork.record')).get(`/field/documents/${clientId}`)),
    'not_found',
  );

  const { id: workOrderId } = await newOrder(office);
  await giveOnly(tech2, 'orders.read', 'orders.readAll', 'orders.edit');
  const document = () => op('document.add', { id: randomUUID(), workOrderId, title: 'Order', clientId });
  assert.is((await push(tech2, document()))[0].error?.code, 'not_found');
  await apply(office, document());
});

test('the manual lists each right as the OpenAPI document does', async () => {
  const { body } = await tech.get('/openapi.json');
  const rows = Object.entries<{ summary: string; description?: string; includes: string[] }>(
    body['x-rights'],
  ).map(
    ([code, { summary, description = '', includes }]) =>
      `| \`${code}\` | ${`${summary}. ${description}`.trim()} | ${includes.map((one) => `\`${one}\``).join(', ')} |`,
  );
  const manual = readFileSync(new URL('../../../docs/api.md', import.meta.url), 'utf8').split('\n');
  assert.equal(
    manual.filter((line) => /^\| `[a-z]+\.\w+` \|/.test(line)),
    rows,
  );
});

test.run();
