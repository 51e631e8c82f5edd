import { randomInt } from 'node:crypto';
import { migrations } from '@kladde/migrations/all';
import type { FastifyBaseLogger } from 'fastify';
import { type Kysely, Migrator } from 'kysely';
import { FairQueue } from '../fair-queue';
import type { Settings } from '../settings';
import { StartupError } from '../startup-error';
import { openEmbedded } from './embedded/engine';
import { type Connection, type ConnectionRequest, type Engine, withRelease } from './engine';
import { Foreground } from './foreground';
import { type Limits, withLimits } from './limits';
import { openPostgres } from './postgres/engine';
import type { Schema, Trx } from './schema';
import { kyselyOn, type Sliced, transact } from './transaction';

export { enterTenant, leaveTenant } from './transaction';
export type { Schema, Trx };

/** For each statement of a tenant. A write may have to wait for the tenant's lock. */
const TIME_LIMITS_MS = { read: 20_000, write: 120_000 };
/** How many slices of searches run at once, and how many backups and exports. A tenant has one of each at most. */
const AT_ONCE = 2;

interface TransactionOptions extends Limits, Pick<ConnectionRequest, 'lowPriority'> {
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
  forTenant<T>(
    tenantId: string,
    work: (trx: Trx, giveWay: Sliced['giveWay']) => Promise<T>,
    options?: TransactionOptions,
  ): Promise<T>;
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

type DatabaseSettings = Pick<Settings, 'databaseUrl' | 'dataDir'>;

/** Opens the database, and leaves its tables as they are. */
export async function connectDatabase(
  { databaseUrl, dataDir }: DatabaseSettings,
  log: FastifyBaseLogger,
): Promise<Database> {
  const processNumber = randomInt(1, 2 ** 31);
  const foreground = new Foreground();
  const engine = databaseUrl
    ? await openPostgres(databaseUrl, processNumber, foreground, log)
    : await openEmbedded(dataDir, foreground, log);
  const [searches, longReads] = [new FairQueue(AT_ONCE), new FairQueue(AT_ONCE)];
  const isWanted = (): boolean => foreground.isBusy || engine.waiting() + searches.waiting > 0;

  async function connectInTurn(request: ConnectionRequest & { tenantId: string }): Promise<Connection> {
    const endTurn = await searches.take(request.tenantId, request.signal);
    return withRelease(engine.connect(request), endTurn);
  }

  return {
    system: kyselyOn(() => foreground.use(engine.connect({}))),
    processNumber,
    alone: engine.alone,
    waiting: engine.waiting,
    forTenant(tenantId, work, options = {}) {
      const { snapshot, lowPriority } = options;
      const request = { timeLimitMs: TIME_LIMITS_MS[snapshot ? 'read' : 'write'], ...options, tenantId };
      const connect = async (): Promise<Connection> =>
        withLimits(
          await (lowPriority ? connectInTurn(request) : foreground.use(engine.connect(request))),
          request,
        );
      return transact({ connect, isWanted, tenantId, snapshot }, work);
    },
    readAll(request, work) {
      const read = (): ReturnType<typeof work> =>
        engine.withReader(request, (take) => {
          const connect = async (): Promise<Connection> => withLimits(await take(), request);
          return transact({ connect, isWanted, tenantId: request.tenantId, snapshot: true }, work);
        });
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
