import type { FastifyBaseLogger } from 'fastify';
import pg from 'pg';
import { Outage } from '../outage';

/** The server has far fewer statements. The limit bounds a connection's memory if some query's text should vary without end. */
const MAX_STATEMENTS = 2000;

/** The classes "connection exception" and "operator intervention", without a cancelled statement. */
const CONNECTION_ENDED = /^(08(?!P)|57P)/;

const names = new Map<string, string>();
const lost = new WeakSet<pg.ClientBase>();

export function outOfReach(cause: unknown): never {
  throw new Outage('database_unavailable', 'The database is out of reach.', { cause });
}

/** Every client needs this, since an error event that nobody hears ends the process. */
export function watchForLoss(client: pg.ClientBase, log: FastifyBaseLogger): void {
  client.on('error', (error) => {
    lost.add(client);
    log.warn(`A database connection was lost: ${error.message}`);
  });
}

function isConnectionLoss(client: pg.ClientBase, error: unknown): boolean {
  return lost.has(client) || (error instanceof pg.DatabaseError && CONNECTION_ENDED.test(error.code ?? ''));
}

function nameOf(text: string): string | undefined {
  if (!names.has(text) && names.size < MAX_STATEMENTS) names.set(text, `kladde_${names.size}`);
  return names.get(text);
}

/** Prepares each statement once per connection. With row-level security, planning costs more than running. */
export function runStatement(
  client: pg.ClientBase,
  text: string,
  values: readonly unknown[],
): Promise<pg.QueryResult> {
  // A text with no values may be several statements, which cannot be prepared.
  const result =
    values.length > 0 ? client.query({ name: nameOf(text), text, values: [...values] }) : client.query(text);
  return result.catch((error) =>
    isConnectionLoss(client, error) ? outOfReach(error) : Promise.reject(error),
  );
}
