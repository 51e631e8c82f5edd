import { Layer } from '@kladde/sync-protocol/layer';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { rewriteMailedDocument } from './after-restore';

const mailing = (id, status) => ({ id, status, startedAt: id });
const document = (mailings, sentAt = null) => ({
  id: 'd',
  version: 1,
  mailings,
  sentAt,
  sentTo: sentAt && `to ${sentAt}`,
});

async function rewritten(current, before, after) {
  const layer = new Layer({ get: async () => current, list: async () => [], all: async () => [] });
  await rewriteMailedDocument(layer, { table: 'invoiceDocuments', id: 'd', before, after });
  return { ...(await layer.get('invoiceDocuments', 'd')), version: 1 };
}

test('an e-mail that was under way in the backup gets its lost outcome', async () => {
  const [restored, before] = [document([mailing('a', 'unknown')]), document([mailing('a', 'sending')])];
  for (const after of [document(null, '10:00'), document([mailing('a', 'refused')])])
    assert.equal(await rewritten(restored, before, after), after);
});

test('a lost e-mail takes nothing from those since the restore', async () => {
  const since = document([mailing('b', 'unknown')], '12:00');
  assert.equal(
    await rewritten(since, document(null), document([mailing('a', 'sending')])),
    document([mailing('a', 'sending'), mailing('b', 'unknown')], '12:00'),
  );
  assert.equal(await rewritten(since, document([mailing('a', 'sending')]), document(null, '10:00')), since);
});

test.run();
