import { randomBytes, randomUUID } from 'node:crypto';
import { readRescueFile } from '@kladde/sync-protocol/rescue-file';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { writeRescueFiles } from './rescue-export';

test('work past the limit is split into files that each can be read, and that hold all of it in order', async () => {
  const [id, now, bytes] = [randomUUID(), '2026-03-02T07:00:00.000Z', randomBytes(30_001)];
  const entries = ['refused', 'confirmed', 'pending'].map((state, position) => {
    const clientOpId = randomUUID();
    const envelope = { clientOpId, opType: 'note.add', occurredAt: now, payload: { state }, dependsOn: [id] };
    return { clientOpId, position, state, envelope };
  });
  const file = { kind: 'photo', name: 'Tür "1".jpg', sha256: 'a'.repeat(64) };
  const files = ['pending', 'sent', 'refused'].map((state) => ({ ...file, clientId: randomUUID(), state }));
  const outbox = {
    readLive: async () => ({ entries: entries.toReversed(), files, meta: {} }),
    readContent: async () => new Blob([bytes]),
  };
  const heading = {
    format: 1,
    tenantId: id,
    userId: id,
    userName: 'Şahin',
    deviceId: id,
    exportedAt: now,
  } as const;

  const blobs = await writeRescueFiles(heading, outbox as never, 50_000);
  assert.equal(
    blobs.map(({ size }) => size <= 50_000),
    [true, true],
  );
  const parts = await Promise.all(blobs.map(async (blob) => readRescueFile(await blob.text())));
  assert.equal(
    parts.flatMap(({ operations }) => operations).map(({ payload, dependsOn }) => [payload, dependsOn]),
    [
      [{ state: 'refused' }, []],
      [{ state: 'pending' }, []],
    ],
  );
  assert.equal(
    parts.flatMap((part) => part.files),
    [files[0], files[2]].map((sent) => ({
      ...file,
      clientId: sent?.clientId,
      content: bytes.toString('base64'),
    })),
  );
});

test.run();
