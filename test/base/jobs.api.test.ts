import { randomUUID } from 'node:crypto';
import { openServices } from '@kladde/server/app/services';
import type { QueuedJob } from '@kladde/server/base/jobs/queue';
import { readSettings } from '@kladde/server/base/settings';
import { sql } from 'kysely';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { freshDatabase } from '../support/database';

test('a job exists only with its commit, and outlasts a restart, a crash in mid-run and a failure', async () => {
  const stored = await freshDatabase();
  const settings = readSettings({ ...stored.environment, LOG_LEVEL: 'silent' });
  const tenantId = randomUUID();
  let services = await openServices(settings);
  try {
    const enqueue = (name, then = async (_trx) => {}) =>
      services.database.forTenant(tenantId, async (trx) => {
        await services.jobs.enqueue(trx, tenantId, [{ name, data: { clientId: name } }]);
        await then(trx);
      });
    await enqueue('interrupted');
    // This is how a killed process leaves the job that it was running.
    await sql`update pgboss.job set state = 'active', started_on = now()`.execute(services.database.system);
    await enqueue('waiting');
    await enqueue('failing');
    const readQueue = async (trx) => void (await sql`select * from pgboss.job`.execute(trx));
    assert.match(await enqueue('rolled back', readQueue).then(String, String), 'permission denied');

    await services.close();
    services = await openServices(settings);
    const runs: QueuedJob[] = [];
    await services.jobs.work(async (job) => {
      const isFirstRun = !runs.some(({ name }) => name === job.name);
      runs.push(job);
      if (job.name === 'failing' && isFirstRun) throw new Error('Not this time.');
    });
    await services.jobs.idle();
    assert.equal(runs.map(({ name }) => name).sort(), ['failing', 'failing', 'interrupted', 'waiting']);
    assert.equal(
      runs.find(({ name }) => name === 'waiting'),
      { name: 'waiting', tenantId, data: { clientId: 'waiting' } },
    );
  } finally {
    await services.close();
    await stored.remove();
  }
});

test.run();
