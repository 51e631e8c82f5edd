import { randomUUID } from 'node:crypto';
import { MAX_RESCUE_BYTES } from '@kladde/sync-protocol/rescue-file';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { inBatches, openRescueFile } from './rescue';

const [tenantId, at] = [randomUUID(), '2025-03-04T08:00:00.000Z'];
const note = (text: string) => ({
  clientOpId: randomUUID(),
  opType: 'note.add',
  baseVersion: null,
  occurredAt: at,
  payload: { text },
});
const rescue = {
  format: 1,
  tenantId,
  userId: randomUUID(),
  userName: 'Jörg',
  deviceId: randomUUID(),
  exportedAt: at,
  operations: [note('Rückflussverhinderer\ngetauscht')],
  files: [],
};
const text = JSON.stringify(rescue, null, 2);
const open = (content: string | Buffer, tenant: string = tenantId) =>
  openRescueFile(new Blob([typeof content === 'string' ? content : new Uint8Array(content)]), tenant);
const reason = (opening: Promise<unknown>) =>
  opening.then(
    () => 'accepted',
    ({ message }) => message,
  );

test('a rescue file reads the same after Windows has saved it again', async () => {
  const resaved = `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  for (const content of [text, resaved]) assert.equal(await open(content), rescue);
});

test('a foreign, cut, recoded or oversized file is refused with its cause', async () => {
  assert.match(await reason(open(text, randomUUID())), 'another business');
  assert.match(await reason(open(text.slice(0, -20))), 'incomplete');
  for (const recoded of [Buffer.from(text, 'latin1'), Buffer.from(`\uFEFF${text}`, 'utf16le')])
    assert.match(await reason(open(recoded)), 'encoding');
  assert.match(await reason(open(Buffer.alloc(MAX_RESCUE_BYTES + 1))), 'at most');
});

test('batches keep the order, and each fits into a request', () => {
  const operations = Array.from({ length: 900 }, (_, index) => note('ü'.repeat(index < 100 ? 20_000 : 1)));
  const batches = inBatches(operations);
  assert.equal(batches.flat(), operations);
  assert.ok(
    batches.every((batch) => batch.length <= 500 && Buffer.byteLength(JSON.stringify(batch)) < 2 ** 21),
  );
});

test.run();
