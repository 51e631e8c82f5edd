import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { tables } from '@kladde/shared/app/domain';
import { digestOf } from '@kladde/sync-protocol/digest';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../support/business';
import { spawnCli } from '../support/cli';
import { clientAt } from '../support/client';
import { freshDatabase } from '../support/database';
import { HeadlessDevice } from '../support/engine';
import { newOrder } from '../support/operations';
import { startServer } from '../support/server';

const PAIRS = 10;
const ROUNDS = 6;
const KILLS = 2;

test('20 clients that send the same and different operations while the server is killed end with each effect once', async () => {
  const database = await freshDatabase({ postgres: true });
  const first = await startServer({ database });
  const { office, tech, tech2 } = await createBusiness(first);
  const { id: workOrderId, customerId } = await newOrder(office, { assigneeIds: [tech.id, tech2.id] });

  const expected = { notes: [], orders: [workOrderId] };
  async function work(device) {
    const [id, orderId] = [randomUUID(), randomUUID()];
    await device.do('note.add', { id, workOrderId, text: id });
    await device.do('workOrder.create', { id: orderId, customerId, title: 'Leak' });
    expected.notes.push(id);
    expected.orders.push(orderId);
  }

  // Each pair shares the operations that were waiting when one was copied from the other.
  const devices = [];
  for (let pair = 0; pair < PAIRS; pair++) {
    const original = await (await new HeadlessDevice([office, tech, tech2][pair % 3]).start()).sync();
    for (let round = 0; round < 3; round++) await work(original);
    devices.push(original, await new HeadlessDevice(original.client, original.disk.clone()).start());
  }
  await first.stop();

  let cli = spawnCli(database.environment);
  try {
    const url = await cli.listening();
    let answered = 0;
    let lost = 0;
    for (const device of devices) {
      device.client = clientAt(url, device.client);
      device.line = async (send, { path }) => {
        const answer = await send();
        if (path === '/sync') answer ? answered++ : lost++;
        return answer;
      };
    }

    const working = Promise.all(
      devices.map(async (device) => {
        for (let round = 0; round < ROUNDS; round++) {
          await work(device);
          while ((await device.sync()).engine.backlog().waiting.length > 0) await sleep(250);
        }
      }),
    );
    for (let kill = 1; kill <= KILLS; kill++) {
      while (answered < kill * 15) await sleep(5);
      await cli.kill('SIGKILL');
      cli = spawnCli({ ...database.environment, PORT: new URL(url).port });
      await cli.listening();
    }
    await working;
    assert.ok(lost > 0);

    for (const device of devices) {
      const { engine, client, faults } = await device.sync();
      const { digests } = (await client.get('/field/bundle?limit=5000&digests=true')).body;
      for (const table of Object.keys(tables))
        assert.is(digestOf(engine.view.all(table)), digests[table] ?? digestOf([]), table);
      assert.equal([engine.backlog().refused, faults], [[], []]);
    }
    const { view } = devices[0].engine;
    const ids = (table) => view.all(table).map(({ id }) => id);
    assert.equal(
      [ids('notes').sort(), ids('workOrders').sort()],
      [expected.notes.sort(), expected.orders.sort()],
    );
    // An order that was created twice would have used up a second number.
    const counts = view.all('workOrders').map(({ number }) => Number(number.slice(-4)));
    assert.equal(
      counts.sort((a, b) => a - b),
      expected.orders.map((_, index) => index + 1),
    );
  } finally {
    await cli.kill('SIGKILL');
    await database.remove();
  }
});

test.run();
