import { Variant } from '@kladde/shared/base/files/variants';
import { sql } from 'kysely';
import { FILES_LOCK } from '../../base/database/locks';
import type { Trx } from '../../base/database/schema';
import { namedFiles } from '../backup/tables';
import type { Services } from '../services';

/** The tenant's uploads wait while this many files are removed. */
const KEYS_AT_ONCE = 50;

type Stores = Pick<Services, 'database' | 'files'>;

export async function namedKeys(trx: Trx): Promise<Set<string>> {
  return new Set((await namedFiles(trx)).map(({ key }) => key));
}

/** Removes those of the files that no row names, with their variants. Equal content is stored once, so one may. */
export async function discardUnnamed(
  { database, files }: Stores,
  tenantId: string,
  keys: readonly string[],
): Promise<void> {
  for (let start = 0; start < keys.length; start += KEYS_AT_ONCE) {
    await database.forTenant(tenantId, async (trx) => {
      await sql`select pg_advisory_xact_lock(${FILES_LOCK}, hashtext(${tenantId}))`.execute(trx);
      const named = await namedKeys(trx);
      for (const key of keys.slice(start, start + KEYS_AT_ONCE)) {
        if (named.has(key)) continue;
        for (const variant of Variant.options) await files.remove(tenantId, `${key}.${variant}`);
        await files.remove(tenantId, key);
      }
    });
  }
}

/** Call it once a row names the file. It waits for a removal that began earlier, and no later removal takes the file. */
export async function isSafelyStored(
  { database, files }: Stores,
  tenantId: string,
  key: string,
): Promise<boolean> {
  await sql`select pg_advisory_xact_lock_shared(${FILES_LOCK}, hashtext(${tenantId}))`.execute(
    database.system,
  );
  return (await files.size(tenantId, key)) !== undefined;
}
