import { domain } from '@kladde/shared/base/area';
import { type Right, rightDefinitions, rights, withIncluded } from '@kladde/shared/base/rights';
import { Refusal, toWireError } from '@kladde/sync-protocol/refusal';
import type { PushRequest, Result } from '@kladde/sync-protocol/wire';
import type { Caller } from '../../api/caller';
import type { Route } from '../../api/route';

type Sent = PushRequest['operations'][number];

function passwordNeeded(): Refusal {
  const phrase = {
    de: 'Das geht nicht mit der PIN. Bitte melden Sie sich dafür mit Ihrem Passwort an.',
    en: 'A PIN is not enough for this. Please sign in with your password.',
  };
  return new Refusal('forbidden', phrase, { reason: 'password_needed' });
}

/** What a new business gives a team lead, and what else is declared to be field work. */
function fieldRights(): Right[] {
  const isFieldWork = (right: Right): boolean | undefined =>
    rightDefinitions[right].fieldWork ?? rightDefinitions[right].presets?.includes('teamLead');
  return withIncluded(rights.filter(isFieldWork));
}

function isOfficeRight(right: Right | 'authenticated'): boolean {
  return right !== 'authenticated' && !fieldRights().includes(right);
}

/** The caller as a route gets it. A PIN sign-in reaches no credentials, and has only its user's rights for field work. */
export function limitedToFieldWork(caller: Caller, route: Route): Caller {
  if (!caller.byPin) return caller;
  if (route.signInOnly || isOfficeRight(route.right)) throw passwordNeeded();
  if (route.syncsDevice) return caller;
  return { ...caller, rights: fieldRights().filter((right) => caller.rights.includes(right)) };
}

/** Office work that was queued before the device was locked. It is not refused, but waits there for the password. */
export function waitsForPassword(caller: Caller, { opType }: Sent): boolean {
  const operation = caller.byPin && domain.operations.get(String(opType));
  return operation ? isOfficeRight(operation.right) : false;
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
