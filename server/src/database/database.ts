import { randomInt } from 'node:crypto';
import { migrations } from '@kladde/migrations/all';
import { TENANT_ROLE } from '@kladde/migrations/tenant-table';
import type { FastifyBaseLogger } from 'fastify';
import { CamelCasePlugin, Kysely, Migrator, PostgresDialect, type PostgresPoolClient, sql } from 'kysely';
import { FairQueue } from '../fair-queue';
import type { Settings } from '../settings';
import { StartupError } from '../startup-error';
import { openEmbedded } from './embedded/engine';
import type { Connection, ConnectionRequest, Engine } from './engine';
import { type Limits, withLimits } from './limits';
import { openPostgres } from './postgres-engine';
import type { Schema, Trx } from './schema';

export type { Schema, Trx };

/** For each statement of a tenant. A write may have to wait for the tenant's lock. */
const TIME_LIMITS_MS = { read: 20_000, write: 120_000 };
/** How many searches run at once, and how many backups and exports. A tenant has one of each at most. */
const AT_ONCE = 2;

export interface TransactionOptions extends Limits, Pick<ConnectionRequest, 'lowPriority'> {
  /** Every statement sees the same state of the database. */
  readonly snapshot?: boolean;
}

export interface Database extends Pick<Engine, 'alone' | 'waiting'> {
  /** Tells this process from the others. While it listens, it holds `PRESENCE_LOCK` under this number. */
  readonly processNumber: number;
  /**
   * One transaction, in which only this tenant's rows exist. The work uses `trx` alone: PGlite has one
   * connection, so a call to the database from inside would wait for itself.
   */
  forTenant<T>(tenantId: string, work: (trx: Trx) => Promise<T>, options?: TransactionOptions): Promise<T>;
  /**
   * One state of the database, which may be read for minutes without holding up other work. It has the rows of
   * one tenant, or of all if none is named.
   */
  readAll<T>(request: Omit<ConnectionRequest, 'lowPriority'>, work: (trx: Trx) => Promise<T>): Promise<T>;
  /** Sees every tenant. For what comes before a tenant is known: sign-in, set-up and rate counters. */
  readonly system: Kysely<Schema>;
  /** Hears `pg_notify` until the database closes. What is sent while the connection is down is lost. */
  listen(channel: string, notified: (payload: string) => void, reconnected?: () => void): Promise<void>;
  close(): Promise<void>;
}

async function migrate(db: Kysely<Schema>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw new StartupError(`The database could not be migrated. ${error}`, { cause: error });
}

/** Until the transaction ends, only this tenant's rows exist in it. */
export async function enterTenant(trx: Trx, tenantId: string): Promise<void> {
  await sql`
    select set_config('role', ${TENANT_ROLE}, true), set_config('app.tenant_id', ${tenantId}, true)
  `.execute(trx);
}

/** From here on the transaction sees every tenant, and may change what tenants can only append to. */
export async function leaveTenant(trx: Trx): Promise<void> {
  await sql`select set_config('role', 'none', true)`.execute(trx);
}

const plugins = [new CamelCasePlugin({ maintainNestedObjectKeys: true })];

function kyselyOn(connect: () => Promise<Connection>): Kysely<Schema> {
  // Kysely's other form of `query` is for cursors, which we do not use. The engine ends the connections.
  const pool = {
    connect: connect as () => Promise<unknown> as () => Promise<PostgresPoolClient>,
    end: () => Promise.resolve(),
  };
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool }), plugins });
}

function transact<T>(
  connect: () => Promise<Connection>,
  { tenantId, snapshot, ...limits }: TransactionOptions & ConnectionRequest,
  work: (trx: Trx) => Promise<T>,
): Promise<T> {
  return kyselyOn(async () => withLimits(await connect(), limits))
    .transaction()
    .setIsolationLevel(snapshot ? 'repeatable read' : 'read committed')
    .execute(async (trx) => {
      if (tenantId !== undefined) await enterTenant(trx, tenantId);
      return work(trx);
    });
}

type DatabaseSettings = Pick<Settings, 'databaseUrl' | 'dataDir'>;

/** Opens the database, and leaves its tables as they are. */
export async function connectDatabase(
  { databaseUrl, dataDir }: DatabaseSettings,
  log: FastifyBaseLogger,
): Promise<Database> {
  const processNumber = randomInt(1, 2 ** 31);
  const engine = databaseUrl
    ? await openPostgres(databaseUrl, processNumber, log)
    : await openEmbedded(dataDir, log);
  const [searches, longReads] = [new FairQueue(AT_ONCE), new FairQueue(AT_ONCE)];

  return {
    system: kyselyOn(() => engine.connect({})),
    processNumber,
    alone: engine.alone,
    waiting: engine.waiting,
    forTenant(tenantId, work, options = {}) {
      const request = {
        timeLimitMs: TIME_LIMITS_MS[options.snapshot ? 'read' : 'write'],
        ...options,
        tenantId,
      };
      const run = (): ReturnType<typeof work> => transact(() => engine.connect(request), request, work);
      return options.lowPriority ? searches.run(tenantId, run, options.signal) : run();
    },
    readAll(request, work) {
      const read = (): ReturnType<typeof work> =>
        engine.withReader(request, (connect) => transact(connect, { ...request, snapshot: true }, work));
      return longReads.run(request.tenantId ?? 'all', read, request.signal);
    },
    listen: (channel, notified, reconnected) => engine.listen(channel, { notified, reconnected }),
    close: engine.close,
  };
}

/** Opens the database and brings its tables up to date. */
export async function openDatabase(settings: DatabaseSettings, log: FastifyBaseLogger): Promise<Database> {
  const database = await connectDatabase(settings, log);
  try {
    await database.alone(() => migrate(database.system.withoutPlugins()));
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}
