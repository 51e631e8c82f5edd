import { domain } from '@kladde/shared/base/area';
import { fieldRights, inFieldView, isOfficeRight } from '@kladde/shared/base/field-rights';
import { Refusal, toWireError } from '@kladde/sync-protocol/refusal';
import type { PushRequest, Result } from '@kladde/sync-protocol/wire';
import type { Caller } from '../../api/caller';
import type { Route } from '../../api/route';
import { TooLarge } from '../../operations/size-limits';

type Sent = PushRequest['operations'][number];

export function passwordNeeded(): Refusal {
  const phrase = {
    de: 'Das geht nicht mit der PIN. Bitte melden Sie sich dafür mit Ihrem Passwort an.',
    en: 'A PIN is not enough for this. Please sign in with your password.',
  };
  return new Refusal('forbidden', phrase, { reason: 'password_needed' });
}

/** The caller as a route gets it. A PIN sign-in reaches no credentials, and has only its user's rights for field work. */
export function limitedToFieldWork(caller: Caller, route: Route): Caller {
  if (!caller.byPin) return caller;
  if (route.signInOnly || isOfficeRight(route.right)) throw passwordNeeded();
  if (route.syncsDevice) return caller;
  if (route.feedsFieldView) return inFieldView(caller);
  return { ...caller, rights: fieldRights().filter((right) => caller.rights.includes(right)) };
}

/** Office work that was queued before the device was locked. It is not refused, but waits there for the password. */
export function waitsForPassword(caller: Caller, { opType }: Sent): boolean {
  const operation = caller.byPin && domain.operations.get(String(opType));
  return operation ? isOfficeRight(operation.right) : false;
}

export class PasswordNeeded extends Error {}

/**
 * Many operations ask for a further right only for some payloads, such as somebody else's note. So one that has passed
 * with all of its author's rights is tried with those of the field view too. Throws `PasswordNeeded` if that fails.
 */
export async function requireFieldWork(
  caller: Caller,
  run: (actor: Caller) => Promise<unknown>,
): Promise<void> {
  if (!caller.byPin || caller.wasAccepted) return;
  const limited = inFieldView(caller);
  if (limited.rights.length === caller.rights.length) return;
  await run(limited).catch((error: unknown) => {
    throw error instanceof Refusal && !(error instanceof TooLarge) ? new PasswordNeeded() : error;
  });
}

/** Puts the operations that wait for the password back among the results of the others, as far as these go. */
export function withThoseWaiting(
  caller: Caller,
  batch: readonly Sent[],
  others: readonly Result[],
): Result[] {
  const results: Result[] = [];
  const answers = others.values();
  for (const sent of batch) {
    const result = waitsForPassword(caller, sent) ? waitingResult(caller, sent) : answers.next().value;
    if (!result) break;
    results.push(result);
  }
  return results;
}

function waitingResult({ locale }: Caller, { clientOpId }: Sent): Result {
  const error = toWireError(passwordNeeded(), locale);
  return { clientOpId, status: 'waiting', replayed: false, late: false, seq: null, version: null, error };
}
