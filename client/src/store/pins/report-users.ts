import { type DeviceUsers, MAX_DEVICE_USERS, PinStates } from '@kladde/shared/base/device-users';
import * as v from 'valibot';
import { NoConnection, requestJson } from '../network/request';
import { outboxesOnDevice } from '../storage/databases';
import { countWaiting } from '../storage/outbox-storage';
import { changePin, ended, type PinRecord, readPins } from './pin-records';

type User = DeviceUsers['users'][number];

function afterAnswer(record: PinRecord, state: PinStates['pins'][string] | undefined): PinRecord | undefined {
  if (record.state === 'removed') return undefined;
  if (state === 'revoked') return ended(record, 'removed');
  if (state === 'ended' && record.state !== 'ended') return ended(record, 'ended');
  return state === 'valid' && record.state === 'new' ? { ...record, state: 'held' } : record;
}

/**
 * Tells the server who has a PIN on this device and whose work waits here, and ends the PINs that it no longer
 * accepts. The open store of `openUserId` reports for itself. Unless `always`, a device with nothing to tell is silent.
 */
export async function reportUsers(deviceId: string, openUserId?: string, always = false): Promise<void> {
  const counted = new Map<string, User>();
  for (const { name, userId } of await outboxesOnDevice()) {
    if (userId !== openUserId) counted.set(userId, { id: userId, waiting: await countWaiting(name) });
  }
  // Read last: the server ends the sign-in of a PIN that is missing here.
  const records = await readPins();
  const hasWaiting = [...counted.values()].some(
    ({ waiting }) => waiting?.waitingOperations || waiting?.waitingFiles,
  );
  if (!always && !hasWaiting && records.length === 0) return;

  const withPin = records.flatMap(({ user: { id }, state }): User[] =>
    state === 'removed' ? [] : [{ ...counted.get(id), id, pin: state === 'new' ? 'new' : 'held' }],
  );
  const others = [...counted.values()].filter(({ id }) => !withPin.some((user) => user.id === id));
  const body: DeviceUsers = { deviceId, users: [...withPin, ...others].slice(0, MAX_DEVICE_USERS) };
  const answer = await requestJson({ method: 'POST', url: '/auth/device', body });
  if (!v.is(PinStates, answer)) throw new NoConnection();

  for (const asked of records) {
    const state = answer.pins[asked.user.id];
    if (afterAnswer(asked, state) === asked) continue;
    await changePin(asked.user.id, (record) => {
      // A record that was removed meanwhile has yet to be reported as that.
      const isAsAsked = record?.id === asked.id && (record.state !== 'removed' || asked.state === 'removed');
      return isAsAsked ? afterAnswer(record, state) : record;
    });
  }
}
