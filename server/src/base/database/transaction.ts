import { TENANT_ROLE } from '@kladde/migrations/tenant-table';
import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPoolClient, sql } from 'kysely';
import pg from 'pg';
import type { Connection } from './engine';
import type { Schema, Trx } from './schema';

/** A transaction whose work comes in short slices. */
export interface Sliced {
  readonly trx: Trx;
  /** If others want the database, commits, lets them go first and begins again. Later slices may see newer rows. */
  giveWay(): Promise<void>;
}

interface Transacting {
  connect(): Promise<Connection>;
  /** Whether requests use the database, or others wait for a connection. */
  isWanted(): boolean;
  /** Only this tenant's rows exist. Without one, all do. */
  readonly tenantId?: string | undefined;
  readonly snapshot?: boolean | undefined;
}

const plugins = [new CamelCasePlugin({ maintainNestedObjectKeys: true })];

export function kyselyOn(connect: () => Promise<Omit<Connection, 'cancel'>>): Kysely<Schema> {
  // Kysely's other form of `query` is for cursors, which we do not use. The engine ends the connections.
  const pool = {
    connect: connect as () => Promise<unknown> as () => Promise<PostgresPoolClient>,
    end: () => Promise.resolve(),
  };
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool }), plugins });
}

function entering(tenantId: string): string {
  return `set local role ${TENANT_ROLE}; set local app.tenant_id = ${pg.escapeLiteral(tenantId)}`;
}

/** Until the transaction ends, only this tenant's rows exist in it. */
export async function enterTenant(trx: Trx, tenantId: string): Promise<void> {
  await sql.raw(entering(tenantId)).execute(trx);
}

/** From here on the transaction sees every tenant, and may change what tenants can only append to. */
export async function leaveTenant(trx: Trx): Promise<void> {
  await sql`select set_config('role', 'none', true)`.execute(trx);
}

export function transact<T>(
  { connect, isWanted, tenantId, snapshot }: Transacting,
  work: (trx: Trx, giveWay: Sliced['giveWay']) => Promise<T>,
): Promise<T> {
  const isolation = snapshot ? 'repeatable read' : 'read committed';
  // Rejected if the connection could not be taken again. Then there is nothing to roll back or to release.
  let connecting = connect();
  let hasBegun = false;
  const current: Omit<Connection, 'cancel'> = {
    // Kysely's first statement is its own way to begin.
    query: async (text, values) => (hasBegun ? (await connecting).query(text, values) : begin()),
    release: () =>
      void connecting.then(
        ({ release }) => release(),
        () => undefined,
      ),
  };

  /** One message also enters the tenant, which saves each request a trip to the database. */
  async function begin(): ReturnType<Connection['query']> {
    const connection = await connecting;
    const enter = tenantId === undefined ? '' : entering(tenantId);
    try {
      const result = await connection.query(`start transaction isolation level ${isolation}; ${enter}`, []);
      hasBegun = true;
      return result;
    } catch (error) {
      // Kysely does not roll back what has failed to begin. The first error is the one that tells the cause.
      if (!hasBegun) await Promise.allSettled([connection.query('rollback', [])]);
      throw error;
    }
  }

  async function giveWay(): Promise<void> {
    if (!isWanted()) return;
    await current.query('commit', []);
    (await connecting).release();
    connecting = connect();
    await begin();
  }

  return kyselyOn(() => connecting.then(() => current))
    .transaction()
    .execute((trx) => work(trx, giveWay));
}
