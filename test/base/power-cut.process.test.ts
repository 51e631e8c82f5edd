import { randomBytes } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { spawnCli } from '../support/cli';
import { bodyOf, clientAt, send, signIn } from '../support/client';
import { ROOT } from '../support/database';
import { FlushedDisk } from '../support/flushed-disk';
import { apply, newOrder, note } from '../support/operations';
import { startServer } from '../support/server';
import { until } from '../support/until';

/** How many cuts fall right after a confirmation, and how many more anywhere. */
const CUTS = Number(process.env.POWER_CUTS ?? 6);
const ROUNDS = Math.max(CUTS, 10);
const owner = { email: 'owner@brandt.test', password: 'a-test-password' };

function spread(items, count) {
  return Array.from(
    { length: count },
    (_, index) => items[Math.ceil(((index + 1) * items.length) / count) - 1],
  );
}

/** A first start, work, a stop, and more work. Gives each confirmation with the length of the journal at that time. */
async function work(dataDir, journal) {
  const confirmed = [];
  const confirm = (check) => confirmed.push({ flushed: statSync(journal).size, check });
  const start = () =>
    spawnCli({
      DATA_DIR: dataDir,
      FLUSH_JOURNAL: journal,
      NODE_OPTIONS: `--require "${join(ROOT, 'test/support/record-flushes.cjs')}"`,
    });
  let server = start();
  try {
    const url = await server.listening();
    const tokenOf = () => /setup\?token=(\S+)/.exec(server.output())?.[1];
    await until(tokenOf);
    await bodyOf(
      send('POST', `${url}/auth/setup`, {
        ...owner,
        token: tokenOf(),
        companyName: 'Brandt',
        locale: 'en',
        name: 'Anke Brandt',
      }),
    );
    const user = await signIn(url, owner.email, owner.password);
    const order = await newOrder(user);
    let client = user;
    for (let round = 0; round < ROUNDS; round++) {
      if (round === Math.floor(ROUNDS / 2)) {
        await server.kill('SIGTERM');
        server = start();
        client = clientAt(await server.listening(), user);
      }
      const text = randomBytes(2000).toString('hex');
      await apply(client, note(order.id, text));
      confirm(async (_, notes) => assert.is(notes.filter((kept) => kept.text === text).length, 1));
      const { id } = await bodyOf(client.upload({ bytes: Buffer.from(text), kind: 'document' }));
      confirm(async (again) => assert.is(String(await bodyOf(again.get(`/field/documents/${id}`))), text));
    }
    return { confirmed, user, order };
  } finally {
    await server.kill('SIGKILL');
  }
}

test('after a power cut at any point, the server starts with every confirmed operation and file', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'kladde-power-'));
  const [before, after, journal] = ['before', 'after', 'journal'].map((name) => join(folder, name));
  try {
    await Promise.all([mkdir(before), writeFile(journal, '')]);
    const { confirmed, user, order } = await work(join(before, 'data'), journal);
    const lines = readFileSync(journal, 'latin1').split('\n').slice(0, -1);
    let length = 0;
    const ends = lines.map((line) => (length += line.length + 1));
    const cuts = [
      ...spread(confirmed, CUTS).map(({ flushed }) => flushed),
      ...spread(
        ends.filter((end) => end > confirmed[0].flushed),
        CUTS,
      ),
      ...spread(ends.filter((end) => end < confirmed[0].flushed).slice(-40), Math.ceil(CUTS / 6)),
    ].filter((cut) => cut !== undefined);

    const disk = new FlushedDisk(before);
    let applied = 0;
    for (const cut of new Set(cuts.sort((a, b) => a - b))) {
      while (ends[applied] <= cut) disk.apply(lines[applied++]);
      disk.writeTo(after);
      const environment = { DATA_DIR: join(after, 'data'), DATABASE_URL: '' };
      const server = await startServer({ database: { environment, remove: async () => {} } });
      try {
        const due = confirmed.filter(({ flushed }) => flushed <= cut);
        if (due.length === 0) continue;
        const again = clientAt(server.url, user);
        const { notes } = await bodyOf(again.get(`/work-orders/${order.id}`));
        for (const { check } of due) await check(again, notes);
        await apply(again, note(order.id));
      } finally {
        await server.stop();
        await rm(after, { recursive: true });
      }
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
});

test.run();
