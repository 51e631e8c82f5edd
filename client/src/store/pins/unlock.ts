import { MAX_PINS } from '@kladde/shared/base/device-users';
import type { Me } from '@kladde/shared/base/me';
import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { invalid, Refusal } from '@kladde/sync-protocol/refusal';
import { acceptPin } from '../account';
import { newId } from '../new-id';
import { hashPin, matchesPin } from './pin-hash';
import { changePin, MAX_ATTEMPTS, readPins, unlocks } from './pin-records';
import { problemWithForm, problemWithNewPin } from './pin-rules';

const phrases = {
  tooMany: {
    de: 'Auf diesem Gerät haben schon {count} Personen eine PIN. Zuerst muss sich eine von ihnen hier abmelden.',
    en: '{count} people already have a PIN on this device. One of them has to sign out here first.',
  },
  wrong: {
    de: 'Die PIN stimmt nicht. Noch {count} Versuche.',
    en: 'The PIN is wrong. {count} attempts are left.',
  },
  lastAttempt: {
    de: 'Die PIN stimmt nicht. Nach dem nächsten Fehlversuch brauchen Sie Ihr Passwort und eine Verbindung.',
    en: 'The PIN is wrong. After one more wrong attempt, you need your password and a connection.',
  },
  spent: { de: 'Diese PIN gilt nicht mehr.', en: 'This PIN is no longer valid.' },
} satisfies Record<string, Phrase>;

/** Needs no network. Lock the device next: the user's sign-in is about to become a PIN sign-in. */
export async function setPin(user: Me, pin: string): Promise<void> {
  const problem = problemWithNewPin(pin);
  if (problem) throw invalid('pin', problem);
  const others = (await readPins()).filter((other) => other.user.id !== user.id && other.state !== 'removed');
  if (others.length >= MAX_PINS) {
    const spent = others.find(({ state }) => state === 'ended');
    if (!spent) throw new Refusal('blocked', fill(phrases.tooMany, { count: MAX_PINS }));
    await changePin(spent.user.id, () => undefined);
  }
  const hash = await hashPin(pin);
  await changePin(user.id, () => ({ id: newId(), user, state: 'new', hash, attempts: 0 }));
}

function afterWrongAttempt(left: number): Phrase {
  if (left <= 0) return phrases.spent;
  return left === 1 ? phrases.lastAttempt : fill(phrases.wrong, { count: left });
}

/** Needs no network. The attempt is on disk before the PIN is compared, so closing the page takes none back. */
export async function unlock(userId: string, pin: string): Promise<void> {
  const problem = problemWithForm(pin);
  if (problem) throw invalid('pin', problem);
  const tried = await changePin(userId, (record) => record && { ...record, attempts: record.attempts + 1 });
  if (!tried?.hash || tried.attempts > MAX_ATTEMPTS) throw invalid('pin', phrases.spent);
  const isRight = await matchesPin(pin, tried.hash);
  const left = MAX_ATTEMPTS - tried.attempts;

  // The record is read again, since the server may have ended the PIN while it was being compared.
  const now = await changePin(userId, (record) => {
    if (record?.id !== tried.id) return record;
    if (isRight) return { ...record, attempts: 0 };
    return left > 0 ? record : { ...record, hash: null };
  });
  if (!isRight) throw invalid('pin', afterWrongAttempt(left));
  if (now?.id !== tried.id || !unlocks(now)) throw invalid('pin', phrases.spent);
  acceptPin(now.user);
}
