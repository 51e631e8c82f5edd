import { join } from 'node:path';
import type { Postgres } from '@kladde/scripts/testing/postgres';
import { openServices } from '@kladde/server/app/services';
import { readSettings } from '@kladde/server/base/settings';
import { indexHistory } from '@kladde/server/company/search/history-indexing';
import { sql } from 'kysely';
import { spawnCli } from '../support/cli';
import { freshDatabase, type TestDatabase } from '../support/database';
import { startServer } from '../support/server';
import { type Defer, databaseOn, fill } from './installation';

export const NEIGHBOUR = 'other.test';

/** A database with a large business and a small neighbour. No server runs on it. */
export interface SharedDatabase {
  readonly name: string;
  readonly environment: TestDatabase['environment'];
}

async function run({ environment }: TestDatabase, args: string[]): Promise<void> {
  const command = spawnCli(environment, args);
  if ((await command.exited) !== 0) throw new Error(command.output());
}

/** Does at once what a server does by itself in its first minutes. */
async function settle(environment: SharedDatabase['environment']): Promise<void> {
  const services = await openServices(readSettings(environment));
  const { system } = services.database;
  await sql`vacuum analyze`.execute(system);
  for (const { id } of await system.selectFrom('tenants').select('id').execute())
    await indexHistory(services, id);
  await services.close();
}

/** The embedded database gets the same data from a backup, which is quicker than filling it. */
export async function fillNeighbours(
  postgres: Postgres,
  scale: number,
  defer: Defer,
): Promise<SharedDatabase[]> {
  console.error(`Filling a business at scale ${scale} and its neighbour, on both databases …`);
  const [served, embedded] = [await databaseOn(postgres, defer), await freshDatabase({ postgres: false })];
  defer(embedded.remove);
  const filler = await startServer({ database: served });
  await fill(filler, 0.01, 2, NEIGHBOUR)
    .then(() => fill(filler, scale, Math.max(2, Math.round(20 * scale))))
    .finally(filler.stop);
  const backup = join(served.environment.DATA_DIR, 'filled.zip');
  await run(served, ['backup', backup]);
  await run(embedded, ['restore', backup]);
  for (const { environment } of [served, embedded]) await settle(environment);
  return [
    { name: 'PostgreSQL', environment: served.environment },
    { name: 'embedded', environment: embedded.environment },
  ];
}
