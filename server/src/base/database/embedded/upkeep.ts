import { MINUTE_MS } from '@kladde/shared/base/time-units';
import type { FastifyBaseLogger } from 'fastify';
import pLimit from 'p-limit';
import type { EmbeddedConnection } from './connection';
import type { Instance } from './instance';

const ROUND_MS = 5000;
/** A table's vacuum yields to requests for this long. After that, requests wait for it. */
const GIVE_WAY_MS = 60 * MINUTE_MS;
/** Small, so that a checkpoint is short, and so is the start after a crash. */
const CHECKPOINT_BYTES = 16 * 1024 * 1024;
const CHECKPOINT_MS = 5 * MINUTE_MS;
/** Less new log than this is only the last checkpoint's own record. */
const CHANGED_BYTES = 1024;

const CHECKPOINT_IS_DUE = `
  select from pg_control_checkpoint(), pg_wal_lsn_diff(pg_current_wal_insert_lsn(), redo_lsn) as written
  where written > ${CHECKPOINT_BYTES}
    or (written > ${CHANGED_BYTES} and checkpoint_time < now() - interval '${CHECKPOINT_MS} ms')`;

/** The thresholds are those of PostgreSQL's autovacuum. A crash resets the counters, so growth on the disk counts too. */
const DUE_TABLES = `
  select relid::regclass::text as name, needs_vacuum or has_grown as needs_vacuum
  from pg_stat_all_tables join pg_class on oid = relid, greatest(reltuples, 0) as known, lateral (select
    n_dead_tup > 50 + 0.2 * known or n_ins_since_vacuum > 1000 + 0.2 * known as needs_vacuum,
    n_mod_since_analyze > 50 + 0.1 * known and relid <> 'pg_statistic'::regclass as needs_analysis,
    pg_relation_size(relid) / current_setting('block_size')::int > 16 + 1.2 * relpages as has_grown
  ) as due
  where relkind = 'r' and (needs_vacuum or needs_analysis or has_grown)
  order by relpages`;

interface Upkeep {
  /** No checkpoint and no vacuum happens during this work. */
  without<Result>(work: () => Promise<Result>): Promise<Result>;
  stop(): Promise<void>;
}

/** Makes a checkpoint if one is due. Gives what autovacuum would do now, the smallest table first. */
async function inspect({ query }: Instance): Promise<string[]> {
  if ((await query(CHECKPOINT_IS_DUE)).rows.length > 0) await query('checkpoint');
  await query('select pg_stat_force_next_flush()');
  const { rows } = await query(DUE_TABLES);
  return rows.map(({ name, needs_vacuum }) => `${needs_vacuum ? 'vacuum (analyze)' : 'analyze'} ${name}`);
}

/** Does the work of PostgreSQL's checkpointer and autovacuum, which PGlite lacks. */
export function startUpkeep(
  connection: EmbeddedConnection,
  checkRoom: () => void,
  log: FastifyBaseLogger,
): Upkeep {
  const inTurn = pLimit(1);
  let dueSince = new Map<string, number>();
  let isStopped = false;
  let round: Promise<void> | undefined;

  async function runUpkeep(): Promise<void> {
    checkRoom();
    const due = await connection.use(inspect, { lowPriority: true });
    dueSince = new Map(due.map((statement) => [statement, dueSince.get(statement) ?? performance.now()]));
    for (const [statement, since] of dueSince) {
      if (performance.now() - since > GIVE_WAY_MS) await connection.use(({ query }) => query(statement));
      else if (!(await connection.runWhileUnwanted(statement))) return;
      dueSince.delete(statement);
    }
  }

  const timer = setInterval(() => {
    round ??= inTurn(runUpkeep)
      .catch((error: unknown) => {
        if (!isStopped) log.warn(`The upkeep of the embedded database failed: ${error}`);
      })
      .finally(() => {
        round = undefined;
      });
  }, ROUND_MS).unref();

  return {
    without: (work) => inTurn(work),
    async stop() {
      isStopped = true;
      clearInterval(timer);
      await round;
    },
  };
}
