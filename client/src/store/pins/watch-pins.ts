import { MINUTE_MS } from '@kladde/shared/base/time-units';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { createSignal } from 'solid-js';
import { t } from '../../base/language/locale';
import { toast } from '../../ui/feedback/toast';
import { isUnlockedByPin, leave, me, signInId } from '../account';
import { sendForLockedUsers } from '../background/locked-users';
import { coalesce } from '../coalesce';
import { deviceId } from '../device-id';
import { deleteOtherUsersCaches } from '../storage/databases';
import { listenToPins, type PinRecord, readPins, unlocks } from './pin-records';
import { reportUsers } from './report-users';

const pinEnded: Phrase = {
  de: 'Ihre PIN gilt nicht mehr. Ihre Arbeit bleibt auf diesem Gerät, bis Sie sich mit dem Passwort anmelden.',
  en: 'Your PIN is no longer valid. Your work stays on this device until you sign in with your password.',
};

const [pins, setPins] = createSignal<readonly PinRecord[]>();

/** Who has a PIN on this device, even one that unlocks no more. Undefined until that has been read. */
export { pins };

export function ownPin(): PinRecord | undefined {
  return pins()?.find(({ user }) => user.id === me()?.id);
}

const followPins = coalesce(async () => {
  const before = signInId();
  const records = await readPins().catch((error: unknown) => {
    setPins((known) => known ?? []);
    throw error;
  });
  setPins(records.filter(({ state }) => state !== 'removed'));
  if (isUnlockedByPin() && signInId() === before && !unlocks(ownPin())) {
    leave();
    toast(t(pinEnded), { tone: 'danger' });
  }
  // This also runs at the start, since the browser may have been closed in the middle of a sign-out.
  await deleteOtherUsersCaches(me);
});

/** Asks the server which PINs are still valid. With no answer, they stay as they are. Then their users' work is sent. */
export const checkPins = coalesce(async () => {
  await reportUsers(deviceId(), me()?.id).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
  });
  await sendForLockedUsers(me()?.id);
});

/** Runs for as long as the page does, whoever is signed in, and on the lock screen too. */
export function watchPins(): void {
  function catchUp(): void {
    if (document.visibilityState !== 'visible') return;
    // A frozen tab has missed the other tabs' messages.
    followPins();
    checkPins();
  }
  listenToPins(followPins);
  window.addEventListener('online', checkPins);
  document.addEventListener('visibilitychange', catchUp);
  setInterval(checkPins, MINUTE_MS);
  followPins();
  checkPins();
}
