import { sql } from 'kysely';
import type { Trx } from '../../base/database/schema';
import type { Services } from '../services';
import { fileEntry, type LackingFile } from './format';
import { locateFiles } from './locate-files';
import { hasTable, namedFiles } from './tables';

/** The files that a row names, and that the storage lacks or holds damaged. */
export async function findLostFiles({ database, files }: Services): Promise<readonly LackingFile[]> {
  return (await locateFiles(await database.readAll({}, namedFiles), files, undefined)).lacking;
}

/** Accepts only the entries that are still lost, so that a file which is back is reported if it is lost again. Gives their number. */
export async function acceptLosses(services: Services, entries: readonly string[]): Promise<number> {
  const lost = new Set((await findLostFiles(services)).map(fileEntry));
  const accepted = entries.filter((entry) => lost.has(entry));
  await sql`insert into accepted_losses select unnest(${accepted}::text[]) on conflict do nothing`.execute(
    services.database.system,
  );
  return accepted.length;
}

/** None in a database that has yet to be migrated. */
export async function acceptedLosses(trx: Trx): Promise<string[]> {
  if (!(await hasTable(trx, 'accepted_losses'))) return [];
  return (await trx.selectFrom('acceptedLosses').select('entry').execute()).map(({ entry }) => entry);
}
