import { randomUUID } from 'node:crypto';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../../support/business';
import { spawnProgram } from '../../support/cli';
import { bodyOf, clientAt } from '../../support/client';
import { freshDatabase, ROOT } from '../../support/database';
import { apply, newOrder, note, op, PlainReplica } from '../../support/operations';
import { startServer } from '../../support/server';

const MIB = 1024 * 1024;
const smallHeap = ['--max-old-space-size=300', '--import', 'tsx', 'server/src/app/cli.ts'];

test('a server with a heap of 300 MiB answers 500 closings of a 2 MB report in part, and goes on serving', async () => {
  const database = await freshDatabase();
  const first = await startServer({ database });
  const business = await createBusiness(first);
  const order = await newOrder(business.office, { assigneeIds: [business.tech.id] });
  await first.stop();

  const server = spawnProgram(process.execPath, smallHeap, ROOT, database.environment);
  try {
    const url = await server.listening();
    const [tech, office] = [clientAt(url, business.tech), clientAt(url, business.office)];
    const id = randomUUID();
    await apply(tech, ...Array.from({ length: 100 }, () => note(order.id, 'x'.repeat(19_900))));
    await apply(
      tech,
      // No PDF is made while this photo's file is awaited.
      op('photo.attach', { id: randomUUID(), workOrderId: order.id, clientId: randomUUID() }),
      op('report.create', { id, workOrderId: order.id, kind: 'completion' }),
    );
    const closings = Array.from({ length: 500 }, () =>
      op('report.closeUnsigned', { id, kind: 'absent', reason: 'Nobody home' }),
    );

    const { status, body } = await tech.sync(closings).catch(() => assert.unreachable(server.output()));
    assert.is(status, 413);
    const { results } = body.error.details.answered;
    // Each closing stores 2 MB twice, so 64 MiB are reached with the seventeenth at the latest.
    assert.ok(results.length >= 1 && results.length <= 17, `${results.length} were answered`);
    assert.equal(
      results.map(({ clientOpId, status }) => [clientOpId, status]),
      closings.slice(0, results.length).map(({ clientOpId }) => [clientOpId, 'applied']),
    );

    await apply(office, note(order.id, 'Still serving'));
    const replica = new PlainReplica(office);
    const pages = await replica.pull();
    assert.is(replica.rows('reports').length, results.length);
    for (const page of pages) assert.ok(JSON.stringify(page).length < 11 * MIB);
    assert.is((await bodyOf(tech.get('/me'))).id, tech.id);
  } finally {
    await server.kill('SIGKILL');
    await database.remove();
  }
});

test.run();
