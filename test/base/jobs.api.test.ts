import { randomUUID } from 'node:crypto';
import { openServices } from '@kladde/server/app/services';
import { startBoss } from '@kladde/server/base/jobs/boss';
import type { QueuedJob } from '@kladde/server/base/jobs/claims';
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
    const boss = await startBoss(services.database, [], services.log);
    await boss.fetch('kladde').finally(() => boss.stop({ graceful: false }));
    await enqueue('waiting');
    await enqueue('failing');
    const readQueue = async (trx) => void (await sql`select * from pgboss.job`.execute(trx));
    assert.match(await enqueue('rolled back', readQueue).then(String, String), 'permission denied');

    await services.close();
    services = await openServices(settings);
    const runs: (QueuedJob & { failures: number })[] = [];
    await services.jobs.work(async (job, failures) => {
      runs.push({ ...job, failures });
      if (job.name === 'failing' && failures < 2) throw new Error('Not this time.');
    });
    await services.jobs.idle();
    assert.equal(runs.map(({ name, failures }) => `${name} ${failures}`).sort(), [
      'failing 0',
      'failing 1',
      'failing 2',
      'interrupted 1',
      'waiting 0',
    ]);
    assert.equal(
      runs.find(({ name }) => name === 'waiting'),
      { name: 'waiting', tenantId, data: { clientId: 'waiting' }, failures: 0 },
    );
  } finally {
    await services.close();
    await stored.remove();
  }
});

test.run();
