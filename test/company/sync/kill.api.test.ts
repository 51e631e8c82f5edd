import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../../support/business';
import { spawnCli } from '../../support/cli';
import { clientAt } from '../../support/client';
import { freshDatabase } from '../../support/database';
import { apply, newOrder, note } from '../../support/operations';
import { startServer } from '../../support/server';

test('after kill -9 of the server, every confirmed operation and file is there, once', async () => {
  const database = await freshDatabase();
  const first = await startServer({ database });
  const business = await createBusiness(first);
  const order = await newOrder(business.office, { assigneeIds: [business.tech.id] });
  await first.stop();

  const doomed = spawnCli(database.environment);
  let revived;
  try {
    const tech = clientAt(await doomed.listening(), business.tech);
    const upload = await tech.upload({ bytes: Buffer.from('A wiring plan'), kind: 'document' });
    const sent = [];
    const confirmed = [];
    // Several senders, so that the server is in the middle of a batch when it dies.
    await Promise.allSettled(
      [1, 2, 3].map(async () => {
        while (sent.length < 1000) {
          const batch = Array.from({ length: 5 }, () => note(order.id));
          sent.push(...batch);
          await apply(tech, ...batch);
          confirmed.push(...batch);
          if (confirmed.length >= 60) await doomed.kill('SIGKILL');
        }
      }),
    );
    assert.ok(confirmed.length >= 60);
    assert.is(await doomed.exited, null);

    revived = await startServer({ database });
    const again = clientAt(revived.url, business.tech);
    const noteIds = async () => (await again.get(`/work-orders/${order.id}`)).body.notes.map(({ id }) => id);
    const survivors = await noteIds();
    for (const { payload } of confirmed) assert.ok(survivors.includes(payload.id));
    assert.is(String((await again.get(`/field/documents/${upload.body.id}`)).body), 'A wiring plan');

    await apply(again, ...sent);
    assert.equal((await noteIds()).sort(), sent.map(({ payload }) => payload.id).sort());
  } finally {
    await doomed.kill('SIGKILL');
    await revived?.stop();
    await database.remove();
  }
});

test.run();
