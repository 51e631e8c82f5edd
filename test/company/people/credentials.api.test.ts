import { randomUUID } from 'node:crypto';
import { routes } from '@kladde/server/app/areas';
import { retryWaitingReplays } from '@kladde/server/company/restore/replays/retry-replays';
import { replacePassword } from '@kladde/server/company/sign-in/passwords/replace-password';
import { presetRoleId } from '@kladde/shared/company/people/role-presets';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { codeAt } from '../../support/authenticator';
import { type Business, createBusiness } from '../../support/business';
import { type Answer, type ApiClient, cookieOf, send, signIn } from '../../support/client';
import { startServer, type TestServer } from '../../support/server';
import { unzip } from '../../support/zip';

const [STEP_MS, DAY_MS] = [30_000, 86_400_000];

let server: TestServer;
let business: Business;
let now = Date.parse('2031-03-04T09:00:00Z');

test.before(async () => {
  server = await startServer({ clock: { now: () => new Date(now) }, settings: { logLevel: 'error' } });
  business = await createBusiness(server);
});
test.after(() => server.stop());

const outcome = ({ status, body }: Answer): unknown =>
  body.error?.details?.reason ?? body.error?.code ?? status;

function logIn({ email, password }: Pick<ApiClient, 'email' | 'password'>, code?: string): Promise<Answer> {
  return send('POST', `${server.url}/auth/login`, { email, password, code });
}

async function tokenOf(user: ApiClient, rights: string[], terms = {}) {
  const made = await user.post('/me/tokens', {
    name: 'ERP',
    rights,
    currentPassword: user.password,
    ...terms,
  });
  assert.is(made.status, 201, JSON.stringify(made.body));
  const call = (method: string, path: string, body?: unknown): Promise<Answer> =>
    send(method, `${server.url}/api/v1${path}`, body, { authorization: `Bearer ${made.body.token}` });
  return { ...made.body, call };
}

async function change(user: ApiClient, fields: object): Promise<void> {
  const { version } = (await business.admin.get(`/users/${user.id}`)).body;
  assert.is(
    (await business.admin.patch(`/users/${user.id}`, { ...fields, baseVersion: version })).status,
    200,
  );
}

async function actionsOn(id: string): Promise<string[]> {
  const { items } = (await business.admin.get(`/audit?entityId=${id}`)).body;
  return items.map(({ action }: { action: string }) => action);
}

async function enrol(user: ApiClient): Promise<{ secret: string; recoveryCodes: string[] }> {
  const { secret } = (await user.post('/me/second-factor', { currentPassword: user.password })).body;
  const { body } = await user.post('/me/second-factor/confirm', { code: codeAt(secret, now) });
  return { secret, recoveryCodes: body.recoveryCodes };
}

test('a token acts as its user with the rights that both have, until it expires or is revoked', async () => {
  const { office, admin } = business;
  const expiresAt = new Date(now + DAY_MS).toISOString();
  const token = await tokenOf(office, ['customers.create', 'customers.write', 'orders.read'], { expiresAt });
  assert.is((await token.call('GET', '/me')).body.id, office.id);
  assert.is(outcome(await token.call('POST', '/customers', { name: 'Bäckerei Lind' })), 201);
  assert.is(outcome(await token.call('GET', '/billing')), 'forbidden');
  const [listed] = (await office.get('/me/tokens')).body.items;
  assert.equal([listed.token, listed.lastUsedAt], [undefined, new Date(now).toISOString()]);

  await change(office, { roleId: presetRoleId('technician') });
  assert.not.ok((await token.call('GET', '/me')).body.rights.includes('customers.write'));
  await change(office, { roleId: presetRoleId('office') });
  now += DAY_MS;
  assert.is(outcome(await token.call('GET', '/me')), 'unauthenticated');

  const other = await tokenOf(office, ['orders.read']);
  assert.is(outcome(await admin.delete(`/me/tokens/${other.id}`)), 'not_found');
  assert.is(outcome(await office.delete(`/me/tokens/${other.id}`)), 200);
  assert.is(outcome(await office.get('/me', { authorization: `Bearer ${other.token}` })), 'unauthenticated');
  assert.is(outcome(await office.get('/me', { authorization: 'Basic YTpi' })), 200);
  assert.equal(await actionsOn(other.id), ['apiToken.revoke', 'apiToken.create']);
});

test('a token needs the password, rights that are held and an expiry to come, and is made once', async () => {
  const { tech } = business;
  const terms = {
    name: 'x',
    rights: ['orders.read'],
    currentPassword: tech.password,
    clientOpId: randomUUID(),
  };
  const faults = { currentPassword: 'wrong', rights: ['billing.write'], expiresAt: '2020-01-01T00:00:00Z' };
  for (const [field, value] of Object.entries(faults)) {
    assert.is(
      (await tech.post('/me/tokens', { ...terms, [field]: value })).body.error.details[0].path,
      field,
    );
  }
  assert.equal(
    [outcome(await tech.post('/me/tokens', terms)), outcome(await tech.post('/me/tokens', terms))],
    [201, 'id_taken'],
  );
});

test('a token reaches no credentials, and gains no rights by posing as a replay', async () => {
  const { admin, tech } = business;
  const token = await tokenOf(admin, (await admin.get('/me')).body.rights);
  const guarded = routes.filter(({ path }) =>
    /^\/me\/(tokens|password|sign-ins|second)|^\/users\/:id\/(link|second)/.test(path),
  );
  assert.ok(guarded.length >= 14);
  for (const { method, path } of guarded) {
    assert.is(outcome(await token.call(method, path.replace(':id', tech.id))), 'sign_in_only', path);
  }
  const edit = { baseVersion: (await admin.get(`/users/${tech.id}`)).body.version, phone: '1' };
  assert.is(
    outcome(await token.call('PATCH', `/users/${tech.id}`, { ...edit, email: 'a@b.test' })),
    'sign_in_only',
  );
  assert.is(outcome(await token.call('PATCH', `/users/${tech.id}`, { ...edit, email: tech.email })), 200);

  const reader = await tokenOf(admin, ['orders.read']);
  const [id, sentAt] = [randomUUID(), new Date(now).toISOString()];
  const replay = {
    opType: 'customer.create',
    payload: { id, name: 'X' },
    original: { epoch: randomUUID(), status: 'applied', seq: 1, version: 1 },
  };
  const { body } = await reader.call('POST', '/sync', {
    protocol: 1,
    deviceId: randomUUID(),
    sentAt,
    operations: [{ ...replay, clientOpId: randomUUID(), baseVersion: null, occurredAt: sentAt }],
  });
  assert.equal([body.results[0].status, body.results[0].error.code], ['waiting', 'forbidden']);
  await retryWaitingReplays(server.services, business.tenantId);
  assert.is(outcome(await admin.get(`/customers/${id}`)), 'not_found');
});

test('a user lists and ends their sign-ins, and a new password ends the others and is audited', async () => {
  const { tech, office } = business;
  const again = (): Promise<ApiClient> => signIn(server.url, tech.email, tech.password);
  const [phone, tablet] = [await again(), await again()];
  const { items } = (await phone.get('/me/sign-ins')).body;
  const own = items.filter(({ current }: { current: boolean }) => current);
  assert.equal([items.length, own.length], [3, 1]);
  assert.is(outcome(await office.delete(`/me/sign-ins/${own[0].id}`)), 'not_found');
  assert.is(outcome(await tech.delete(`/me/sign-ins/${own[0].id}`)), 200);
  assert.equal([(await phone.get('/me')).status, (await tablet.get('/me')).status], [401, 200]);
  assert.equal((await tablet.post('/me/sign-ins/end-others')).body, { ended: 1 });

  const [laptop, token] = [await again(), await tokenOf(tablet, ['orders.read'])];
  const common = await laptop.post('/me/password', {
    currentPassword: tech.password,
    password: 'Qwertyuiop',
  });
  assert.match(common.body.error.details[0].message, 'easy to guess');
  const changed = await laptop.post('/me/password', {
    currentPassword: tech.password,
    password: tech.password,
  });
  assert.is((await laptop.get('/me', { cookie: cookieOf(changed) })).status, 200);
  assert.equal([(await tablet.get('/me')).status, (await token.call('GET', '/me')).status], [401, 200]);
  assert.equal((await actionsOn(tech.id)).slice(0, 3), ['password.change', 'signIn.end', 'signIn.end']);

  await change(tech, { active: false });
  await change(tech, { active: true });
  assert.is((await token.call('GET', '/me')).status, 401);
});

test('with a second factor, every way in needs a code, and each code works once', async () => {
  const { tech2: user, admin, office } = business;
  const elsewhere = await signIn(server.url, user.email, user.password);
  await user.post('/me/second-factor', { currentPassword: user.password });
  assert.is(outcome(await user.post('/me/second-factor/confirm', { code: '12345' })), 'invalid');
  assert.is(outcome(await logIn(user)), 200);
  const { secret, recoveryCodes } = await enrol(user);
  const [first = '', second = '', third = ''] = recoveryCodes;
  assert.is((await elsewhere.get('/me')).status, 401);
  assert.is(outcome(await user.post('/me/second-factor', { currentPassword: user.password })), 'conflict');

  assert.is(outcome(await logIn({ ...user, password: 'wrong' })), 'unauthenticated');
  assert.is(outcome(await logIn(user)), 'code_required');
  assert.is(outcome(await logIn(user, codeAt(secret, now))), 'code_wrong');
  assert.is(outcome(await logIn(user, codeAt(secret, now + 2 * STEP_MS))), 'code_wrong');
  now += 2 * STEP_MS;
  const race = await Promise.all([1, 2].map(() => logIn(user, codeAt(secret, now - STEP_MS))));
  assert.equal(race.map(({ status }) => status).sort(), [200, 401]);
  const typed = first.toLowerCase().replaceAll('-', ' ');
  assert.equal([outcome(await logIn(user, typed)), outcome(await logIn(user, first))], [200, 'code_wrong']);
  assert.is((await user.get('/me/second-factor')).body.recoveryCodesLeft, 9);

  const both = { currentPassword: user.password, code: second };
  const renewed = (await user.post('/me/second-factor/recovery-codes', both)).body.recoveryCodes;
  assert.is(outcome(await user.post('/me/second-factor/disable', { ...both, code: third })), 'invalid');

  const token = await tokenOf(user, ['orders.read']);
  const link = {
    token: (await admin.post(`/users/${user.id}/link`)).body.url.split('#')[1],
    password: user.password,
  };
  assert.is(outcome(await send('POST', `${server.url}/auth/password`, link)), 'code_required');
  const reset = await send('POST', `${server.url}/auth/password`, { ...link, code: renewed[0] });
  assert.equal([reset.status, (await token.call('GET', '/me')).status], [200, 401]);

  assert.is(outcome(await office.delete(`/users/${user.id}/second-factor`)), 'forbidden');
  assert.is(outcome(await admin.delete(`/users/${admin.id}/second-factor`)), 'blocked');
  assert.is(outcome(await admin.delete(`/users/${user.id}/second-factor`)), 200);
  assert.equal(
    [(await user.get('/me', { cookie: cookieOf(reset) })).status, outcome(await logIn(user))],
    [401, 200],
  );
  assert.equal((await actionsOn(user.id)).slice(0, 3), [
    'secondFactor.reset',
    'password.setByLink',
    'recoveryCodes.use',
  ]);
});

test('no secret is in the export, the bundle or the audit log, and tokens and recovery codes are hashed', async () => {
  const { admin } = business;
  const [{ secret, recoveryCodes }, { token }] = [await enrol(admin), await tokenOf(admin, ['orders.read'])];
  const { system } = server.services.database;
  const [factors, tokens] = [
    await system.selectFrom('secondFactors').selectAll().execute(),
    await system.selectFrom('apiTokens').selectAll().execute(),
  ];
  const shownOnce = [token, ...recoveryCodes.flatMap((code) => [code, code.replaceAll('-', '')])];
  assert.equal(
    shownOnce.filter((text) => JSON.stringify([factors, tokens]).includes(text)),
    [],
  );

  const exported = Object.values(await unzip((await admin.get('/privacy/export')).body)).join();
  const read = JSON.stringify([
    (await admin.get('/field/bundle')).body,
    (await admin.get('/audit?limit=200')).body,
  ]);
  assert.match(exported, 'apiToken.create');
  const hashes = [
    ...tokens.map(({ tokenHash }) => tokenHash),
    ...factors.flatMap((one) => one.recoveryHashes),
  ];
  assert.equal(
    [secret, ...shownOnce, ...hashes].filter((text) => (exported + read).includes(text)),
    [],
  );

  const both = { currentPassword: admin.password, code: recoveryCodes[0] };
  assert.is((await admin.post('/me/second-factor/disable', both)).body.enabledAt, null);
  assert.is(outcome(await logIn(admin)), 200);
});

test('ten wrong codes, even at once, shut out the right one, and the operator’s reset lets the user in', async () => {
  const { office, tenantId } = business;
  const { secret } = await enrol(office);
  const guesses = await Promise.all(Array.from({ length: 12 }, () => logIn(office, 'wrong')));
  assert.is(guesses.filter(({ status }) => status === 401).length, 10);
  now += 3_600_000;
  assert.is(outcome(await logIn(office, codeAt(secret, now))), 'rate_limited');
  await replacePassword(
    server.services,
    { ...office, tenantId, userId: office.id },
    'password.setByOperator',
  );
  assert.is(outcome(await logIn(office)), 200);
});

test('slow guessing is stopped too, for an address that nobody has just as for any other', async () => {
  const nobody = { email: 'nobody@brandt.test', password: 'wrong' };
  for (let round = 0; round < 4; round++) {
    const guesses = await Promise.all(Array.from({ length: 10 }, () => logIn(nobody)));
    assert.ok(guesses.every(({ status }) => status === 401));
    now += 300_000;
  }
  const locked = await logIn(nobody);
  assert.equal([locked.status, locked.headers.get('retry-after')], [429, '2400']);
});

test('a file that the server has written is a download that can run nothing', async () => {
  const { headers } = await business.admin.get('/timesheets/export?from=2031-03-01&to=2031-03-07&format=csv');
  assert.match(headers.get('content-disposition') ?? '', /^attachment/);
  assert.match(headers.get('content-security-policy') ?? '', /^sandbox; default-src 'none'/);
  assert.is(headers.get('x-content-type-options'), 'nosniff');
});

test('a sign-in ends after 180 days, however often it is used', async () => {
  const client = await signIn(server.url, business.admin.email, business.admin.password);
  const statuses: number[] = [];
  for (const days of [59, 59, 59, 2, 1]) {
    now += days * DAY_MS;
    statuses.push((await client.get('/me')).status);
  }
  assert.equal(statuses, [200, 200, 200, 200, 401]);
});

test.run();
