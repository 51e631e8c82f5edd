import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadCaller } from '@kladde/server/company/api/caller';
import { openWorld, type World } from '../../contract/world';
import { freshDatabase, type TestDatabase } from '../../support/database';
import { addHistory } from '../history/add-history';

export const databases = ['postgres', 'embedded'] as const;

/** One business of the benchmark. */
export interface Place {
  readonly database: (typeof databases)[number];
  readonly size: number;
  /** Where it is described, once it has been made. */
  readonly folder: string;
}

export function descriptionOf({ folder, database, size }: Place): string {
  return join(folder, `${database}-${size}.json`);
}

const staying = ({ environment }: Pick<TestDatabase, 'environment'>): TestDatabase => ({
  environment,
  remove: async () => {},
});

/** The world of the API's tests, with five years of history. The home of its technician is the regular customer's. */
export async function makeWorld(place: Place): Promise<void> {
  const { environment } = await freshDatabase({ postgres: place.database === 'postgres' });
  const world = await openWorld(staying({ environment }));
  try {
    const { services, tenantId, people, home } = world;
    const office = await loadCaller(services.database.system, tenantId, people.administrator.id);
    const [, siteId, customerId] = home.ids;
    if (!office || !siteId || !customerId) throw new Error('The demo has an administrator and a site.');
    const staff = { office, technicianIds: [people.technician.id], regular: { customerId, siteId } };
    await addHistory(services, staff, place.size);
    await writeFile(descriptionOf(place), JSON.stringify({ environment, tenantId, people, home }));
  } finally {
    await world.stop();
  }
}

export async function reopenWorld(place: Place): Promise<World> {
  const { environment, ...inhabitants } = JSON.parse(await readFile(descriptionOf(place), 'utf8'));
  return openWorld(staying({ environment }), inhabitants);
}
