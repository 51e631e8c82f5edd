import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { type Business, createBusiness } from '../../support/business';
import { type ApiClient, bodyOf, send, signIn } from '../../support/client';
import { apply, newOrder, note } from '../../support/operations';
import { startServer, type TestServer } from '../../support/server';

let server: TestServer;
let business: Business;

async function change({ id }: ApiClient, fields: object): Promise<void> {
  const { version } = await bodyOf(business.admin.get(`/users/${id}`));
  await bodyOf(business.admin.patch(`/users/${id}`, { baseVersion: version, ...fields }));
}

/** A device wipes its copy of the business on `revoked`, and keeps it otherwise. */
async function answerTo(client: ApiClient): Promise<[number, string | undefined]> {
  const { status, body } = await client.get('/me', {
    'kladde-user': client.id,
    'kladde-device': client.deviceId,
  });
  return [status, body.error?.details?.reason];
}

test.before(async () => {
  server = await startServer();
  business = await createBusiness(server);
});
test.after(() => server.stop());

test('the device of a deactivated user is told to wipe its copy, and sends its work after a reactivation', async () => {
  const { office, tech } = business;
  const order = await newOrder(office, { assigneeIds: [tech.id] });
  await apply(tech, note(order.id));
  await change(tech, { active: false });
  assert.equal(await answerTo(tech), [401, 'revoked']);

  await change(tech, { active: true });
  const back = await signIn(server.url, tech.email, tech.password);
  const { results } = await bodyOf(back.sync([note(order.id, 'Unsent')], { deviceId: tech.deviceId }));
  assert.is(results[0].status, 'applied');
});

test('so is the device of a user who has lost their role, but not one whose sign-in has only ended', async () => {
  const { office, tech2 } = business;
  await apply(tech2, note((await newOrder(office, { assigneeIds: [tech2.id] })).id));
  await send('POST', `${server.url}/auth/logout`, {}, { cookie: tech2.cookie });
  assert.equal(await answerTo(tech2), [401, undefined]);
  await change(tech2, { roleId: null });
  assert.equal(await answerTo(tech2), [401, 'revoked']);
});

test.run();
