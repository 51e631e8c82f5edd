import { sql } from 'kysely';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { startServer } from '../support/server';
import { until } from '../support/until';

test('the embedded database vacuums, analyses and makes checkpoints by itself', async () => {
  const server = await startServer();
  const rowOf = async (query) => (await query.execute(server.services.database.system)).rows[0];
  try {
    await rowOf(sql`create table churn as select repeat('x', 1000) as text from generate_series(1, 10000)`);
    const { start } = await rowOf(sql`select pg_current_wal_insert_lsn()::text as start`);
    await rowOf(sql`update churn set text = text`);
    await rowOf(sql`delete from churn where ctid > '(10,0)'`);
    const stateOf = () =>
      rowOf(sql`
        select pg_relation_size('churn') < 1000000 as shrunk, reltuples >= 0 and reltuples < 100 as counted,
          (select redo_lsn > ${start}::pg_lsn from pg_control_checkpoint()) as checkpointed
        from pg_class where relname = 'churn'`);
    await until(async () => Object.values(await stateOf()).every(Boolean));
    assert.equal(await stateOf(), { shrunk: true, counted: true, checkpointed: true });
  } finally {
    await server.stop();
  }
});

test.run();
