import type { Me } from '@kladde/shared/base/me';
import Dexie from 'dexie';

// Dexie would switch its slow debug mode on wherever the server is on the same machine.
Dexie.debug = false;

export type Owner = Pick<Me, 'tenantId' | 'id'>;

const CACHE_NAME = /kladde-(replica|files)-/;

export function databaseName(
  // `tapes` holds the voice recordings that are under way.
  kind: 'outbox' | 'replica' | 'files' | 'tapes',
  { tenantId, id }: Owner,
): string {
  return `kladde-${kind}-${tenantId}-${id}`;
}

/** Deletes the replica and the file cache of everyone but the signed-in user, and never an outbox. */
export async function deleteOtherUsersCaches(signedIn: () => Owner | undefined): Promise<void> {
  const names = (await Dexie.getDatabaseNames()).filter((name) => CACHE_NAME.test(name));
  const owner = signedIn();
  const own = owner ? [databaseName('replica', owner), databaseName('files', owner)] : [];
  const foreign = names.filter((name) => !own.some((part) => name.includes(part)));
  await Promise.all(foreign.map((name) => Dexie.delete(name)));
}
