import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type { Reader } from '../../base/define-operation';
import { type Actor, may, type Right } from '../../base/rights';
import { rightsOf, withOnCall } from './granted-rights';
import type { User } from './records';
import { presetRoleId } from './role-presets';

const phrases = {
  beyond: {
    de: 'Sie können nur Personen und Rollen verwalten, deren Rechte Sie alle selbst haben.',
    en: 'You can only manage people and roles whose rights you all hold yourself.',
  },
  lastAdministrator: {
    de: 'Mindestens eine aktive Person mit Zugang muss die Rolle der Administration behalten.',
    en: 'At least one active person with a login has to keep the administrator’s role.',
  },
} satisfies Record<string, Phrase>;

export function hasAllRights(actor: Pick<Actor, 'rights'>, rights: readonly Right[]): boolean {
  return rights.every((right) => may(actor, right));
}

export function requireAllRights(actor: Actor, rights: readonly Right[]): void {
  const right = rights.find((wanted) => !may(actor, wanted));
  if (right) throw new Refusal('forbidden', phrases.beyond, { right });
}

/** The actor needs all of a user's rights, since changing an address or password lets them act as that user. */
export async function requireAuthorityOver(
  tx: Reader,
  actor: Actor,
  { roleId, onCall }: Pick<User, 'roleId' | 'onCall'>,
): Promise<void> {
  requireAllRights(actor, withOnCall(roleId ? rightsOf(await tx.roles.require(roleId)) : [], onCall));
}

export function isAdministrator({ active, roleId }: Pick<User, 'active' | 'roleId'>): boolean {
  return active && roleId === presetRoleId('administrator');
}

export function lastAdministrator(): Refusal {
  return new Refusal('blocked', phrases.lastAdministrator, { reason: 'last_administrator' });
}
