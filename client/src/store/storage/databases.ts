import type { Me } from '@kladde/shared/base/me';
import Dexie from 'dexie';
import { readPins } from '../pins/pin-records';

// Dexie would switch its slow debug mode on wherever the server is on the same machine.
Dexie.debug = false;

export type Owner = Pick<Me, 'tenantId' | 'id'>;

const CACHE_NAME = /kladde-(replica|files)-/;
const OUTBOX_NAME = /^kladde-outbox-.{36}-(.{36})$/;

export function databaseName(
  // `tapes` holds the voice recordings that are under way.
  kind: 'outbox' | 'replica' | 'files' | 'tapes',
  { tenantId, id }: Owner,
): string {
  return `kladde-${kind}-${tenantId}-${id}`;
}

export async function outboxesOnDevice(): Promise<{ name: string; userId: string }[]> {
  return (await Dexie.getDatabaseNames()).flatMap((name) => {
    const userId = OUTBOX_NAME.exec(name)?.[1];
    return userId ? { name, userId } : [];
  });
}

/** Deletes the replica and the file cache of everyone but the signed-in user and those with a PIN, and never an outbox. */
export async function deleteOtherUsersCaches(signedIn: () => Owner | undefined): Promise<void> {
  const names = (await Dexie.getDatabaseNames()).filter((name) => CACHE_NAME.test(name));
  // Whoever locks the device has their PIN stored before they cease to be signed in, so the order of these reads matters.
  const before = signedIn();
  const withPin = (await readPins()).flatMap(({ user, state }) => (state === 'removed' ? [] : user));
  const own = [before, ...withPin, signedIn()].flatMap((owner) =>
    owner ? [databaseName('replica', owner), databaseName('files', owner)] : [],
  );
  const foreign = names.filter((name) => !own.some((part) => name.includes(part)));
  await Promise.all(foreign.map((name) => Dexie.delete(name)));
}
