import { readFile, rm } from 'node:fs/promises';
import type { Postgres } from '@kladde/scripts/testing/postgres';
import { createTenant } from '@kladde/server/company/people/create-tenant';
import { setPassword } from '@kladde/server/company/people/passwords';
import { indexHistory } from '@kladde/server/company/search/history-indexing';
import { createUser } from '@kladde/shared/company/people/operations';
import { presetRoleId } from '@kladde/shared/company/people/role-presets';
import { deriveId } from '@kladde/sync-protocol/ids';
import pg from 'pg';
import { spawnCli } from '../support/cli';
import { signIn } from '../support/client';
import { freshDatabase, type TestDatabase } from '../support/database';
import { startServer, type TestServer } from '../support/server';
import { type Login, push } from './api';
import { type Business, changesOf, planBusiness, surnameOf } from './business';

const PASSWORD = 'a-benchmark-password';
const DOMAIN = 'bench.test';

export type Defer = (cleanUp: () => Promise<unknown>) => void;

/** A filled database with a server process of its own. */
export interface Installation extends Business {
  readonly url: string;
  readonly sql: pg.Pool;
  readonly office: Login;
  /** The first technician, and their open orders. */
  readonly technician: Login;
  readonly openOrderIds: readonly [string, ...string[]];
  signInTechnician(index: number): Promise<Login>;
  peakMegabytes(): Promise<number>;
}

export function emailOf(who: number | 'office', domain = DOMAIN): string {
  return `${who === 'office' ? who : `tech${who}`}@${domain}`;
}

export async function logIn(url: string, email: string): Promise<Login> {
  return { url, ...(await signIn(url, email, PASSWORD)) };
}

export async function fill(
  { url, services }: TestServer,
  scale: number,
  technicians: number,
  domain = DOMAIN,
): Promise<Business> {
  const office = await createTenant(services, {
    name: 'Brandt Haustechnik GmbH',
    locale: 'en',
    address: { street: 'Werkstraße 4', postalCode: '34117', city: 'Kassel' },
    administrator: { name: 'Anke Brandt', email: emailOf('office', domain), password: PASSWORD },
  });
  const ids = Array.from({ length: technicians }, (_, index) => deriveId('technician', index));
  for (const [index, id] of ids.entries()) {
    const [email, roleId] = [emailOf(index, domain), presetRoleId('technician')];
    await services.runner.run(office, createUser, { id, name: `Kim ${surnameOf(id)}`, email, roleId });
    await setPassword(services, { tenantId: office.tenantId, userId: id, email, password: PASSWORD });
  }
  const business = planBusiness(scale, ids);
  await push(await logIn(url, emailOf('office', domain)), changesOf(business));
  // The server would otherwise index all of that while it is being measured.
  await indexHistory(services, office.tenantId);
  return business;
}

export async function databaseOn(postgres: Postgres, defer: Defer): Promise<TestDatabase> {
  const provide = async (): Promise<Postgres> => ({ url: postgres.url, stop: async () => {} });
  const database = await freshDatabase({ postgres: true, provide });
  // The database goes with its cluster.
  defer(() => rm(database.environment.DATA_DIR, { recursive: true, force: true }));
  return database;
}

/** Another server does the filling, so that it leaves nothing in the memory of the one that is measured. */
export async function install(
  postgres: Postgres,
  scale: number,
  technicians: number,
  defer: Defer,
): Promise<Installation> {
  console.error(`Filling a business at scale ${scale} with ${technicians} technicians …`);
  const database = await databaseOn(postgres, defer);
  const filler = await startServer({ database });
  const business = await fill(filler, scale, technicians).finally(filler.stop);
  const sql = new pg.Pool({ connectionString: database.environment.DATABASE_URL });
  sql.on('error', (error: Error) => console.error(error.message));
  defer(() => sql.end());
  await sql.query('vacuum analyze');

  const server = spawnCli(database.environment);
  defer(() => server.kill('SIGKILL'));
  const url = await server.listening();
  const technician = await logIn(url, emailOf(0));
  const [first, ...others] = business.orders
    .filter((order) => order.isOpen && order.technicianId === technician.id)
    .map(({ id }) => id);
  if (!first) throw new Error('The technician has no open order.');
  return {
    ...business,
    url,
    sql,
    office: await logIn(url, emailOf('office')),
    technician,
    openOrderIds: [first, ...others],
    signInTechnician: (index) => logIn(url, emailOf(index)),
    async peakMegabytes() {
      const status = await readFile(`/proc/${server.pid}/status`, 'utf8');
      return (Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) * 1024) / 1e6;
    },
  };
}
