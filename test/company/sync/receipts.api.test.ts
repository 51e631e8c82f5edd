import { randomUUID } from 'node:crypto';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../../support/business';
import { type ApiClient, bodyOf } from '../../support/client';
import { note, push } from '../../support/operations';
import { startServer } from '../../support/server';

const NOW = '2031-03-04T09:00:00.000Z';

test('a user learns when their own write took effect, and nothing of a refused one or of another user’s', async () => {
  const server = await startServer({ clock: { now: () => new Date(NOW) } });
  const receivedAt = async (client: ApiClient, clientOpId: string): Promise<string | null> =>
    (await bodyOf(client.get(`/me/receipt?clientOpId=${clientOpId}`))).receivedAt;
  try {
    const { admin, office } = await createBusiness(server);
    const clientOpId = randomUUID();
    assert.is(await receivedAt(office, clientOpId), null);
    await bodyOf(office.post('/customers', { clientOpId, name: 'Lind' }));
    assert.equal([await receivedAt(office, clientOpId), await receivedAt(admin, clientOpId)], [NOW, null]);

    const [refused] = await push(office, note(randomUUID()));
    assert.equal([refused.status, await receivedAt(office, refused.clientOpId)], ['rejected', null]);
  } finally {
    await server.stop();
  }
});

test.run();
