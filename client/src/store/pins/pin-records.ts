import type { Me } from '@kladde/shared/base/me';
import type { Pause } from '@kladde/sync-protocol/device/transport';
import Dexie, { type Table } from 'dexie';
import { reopenable, withRecovery } from '../storage/storage-faults';
import type { PinHash } from './pin-hash';

const NAME = 'kladde-pins';
export const MAX_ATTEMPTS = 5;

export interface PinRecord {
  /** New with each PIN, so that what is learnt about an earlier one is not held against it. */
  readonly id: string;
  readonly user: Me;
  /**
   * - `new`: the server has yet to turn the user's sign-in into a PIN sign-in.
   * - `held`: it has.
   * - `ended`: that sign-in has ended. The user's copy stays, for when they sign in with their password.
   * - `removed`: the record stays only until the server has heard of it.
   */
  readonly state: 'new' | 'held' | 'ended' | 'removed';
  /** Null once the PIN unlocks no more. */
  readonly hash: PinHash | null;
  /** Since the last right one. */
  readonly attempts: number;
}

const database = new Dexie(NAME, { chromeTransactionDurability: 'strict', cache: 'disabled' });
database.version(1).stores({ pins: 'user.id' });
const pins: Table<PinRecord, string> = database.table('pins');
const connection = withRecovery(reopenable(database), () => Promise.resolve());

export function unlocks(record: PinRecord | undefined): record is PinRecord & { readonly hash: PinHash } {
  return Boolean(record?.hash && record.attempts < MAX_ATTEMPTS);
}

export function readPins(): Promise<PinRecord[]> {
  return connection.run(() => pins.toArray());
}

/** Calls the listener after each change, whichever tab or worker made it. */
export function listenToPins(listener: () => void): void {
  new BroadcastChannel(NAME).addEventListener('message', listener);
}

/** Replaces a user's record in one transaction, so that tabs cannot undo each other's changes. Gives the new one. */
export async function changePin(
  userId: string,
  change: (record: PinRecord | undefined) => PinRecord | undefined,
): Promise<PinRecord | undefined> {
  const changed = await connection.run(() =>
    database.transaction('rw', pins, async () => {
      const record = change(await pins.get(userId));
      await (record ? pins.put(record) : pins.delete(userId));
      return record;
    }),
  );
  const channel = new BroadcastChannel(NAME);
  channel.postMessage(null);
  channel.close();
  return changed;
}

/** Nothing brings an ended PIN back. */
export function ended(record: PinRecord, state: 'ended' | 'removed'): PinRecord {
  return { ...record, hash: null, state: record.state === 'removed' ? record.state : state };
}

export async function endPin(userId: string, state: 'ended' | 'removed'): Promise<void> {
  await changePin(userId, (record) => record && ended(record, state));
}

export function isTurnedAway(pause: Pause | null): boolean {
  return pause === 'revoked' || pause === 'signIn' || pause === 'otherUser';
}

/** The server tries a user's PIN sign-in before it turns their request away, so that one has ended too. */
export async function endPinAfter(pause: Pause | null, userId: string): Promise<void> {
  if (isTurnedAway(pause)) await endPin(userId, pause === 'revoked' ? 'removed' : 'ended');
}
