import { expireEntries } from '@kladde/server/company/restore/journals/expiry';
import { DAY_MS } from '@kladde/shared/base/time-units';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBillingBusiness } from '../../support/billing';
import { PlainReplica } from '../../support/operations';
import { startServer } from '../../support/server';

test("an invoice's entry goes to the office alone, unreadable, and loses its content after 90 days", async () => {
  const server = await startServer();
  try {
    const { office, tech, bill, complete, newOrder } = await createBillingBusiness(server);
    await bill(await complete(await newOrder()));
    const [desk, tablet] = [new PlainReplica(office), new PlainReplica(tech)];
    async function contentsAfter(days) {
      await expireEntries({ ...server.services, clock: { now: () => new Date(Date.now() + days * DAY_MS) } });
      await desk.pull();
      return desk.rows('billingJournal').map(({ secretContent }) => secretContent);
    }
    const [content, ...others] = await contentsAfter(89);
    assert.equal([/^[\w-]{100,}$/.test(content), others], [true, []]);
    await tablet.pull();
    assert.equal(tablet.rows('billingJournal'), []);
    assert.equal(await contentsAfter(92), [null]);
  } finally {
    await server.stop();
  }
});

test.run();
