import { changesOf } from '@kladde/sync-protocol/merge';
import { locales, type Phrase } from '@kladde/sync-protocol/phrase';
import { invalid, Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation, type Reader } from '../../base/define-operation';
import { Id, MaybeEmail, MaybeText, Text } from '../../base/values';
import { isAdministrator, lastAdministrator, requireAuthorityOver } from './authority';
import type { User } from './records';
import { presetRoleId } from './role-presets';

const phrases = {
  addressTaken: {
    de: 'Diese E-Mail-Adresse gehört schon einer anderen Person im Betrieb.',
    en: 'This e-mail address already belongs to someone else in the business.',
  },
  addressNeeded: {
    de: 'Wer eine Rolle hat, braucht die E-Mail-Adresse zum Anmelden.',
    en: 'Someone who has a role needs the e-mail address to sign in.',
  },
  cannotSignIn: {
    de: 'Für einen Zugang muss die Person aktiv sein und eine E-Mail-Adresse und eine Rolle haben.',
    en: 'For a login, the person has to be active and to have an e-mail address and a role.',
  },
} satisfies Record<string, Phrase>;

export function canHaveLogin<U extends Pick<User, 'active' | 'email' | 'roleId'>>(
  user: U,
): user is U & { email: string } {
  return user.active && user.email !== null && user.roleId !== null;
}

export async function requireUniqueEmail(
  tx: Reader,
  { id, email }: Pick<User, 'id' | 'email'>,
): Promise<void> {
  if (!email) return;
  const sharesIt = (other: User): boolean =>
    other.id !== id && other.email?.toLowerCase() === email.toLowerCase();
  if ((await tx.users.all()).some(sharesIt)) throw invalid('email', phrases.addressTaken);
}

/** Internal, since its route also looks after the login and the sign-ins, which no operation can reach. */
export const updateUser = defineOperation({
  type: 'user.update',
  label: { de: 'Benutzer geändert', en: 'User changed' },
  right: 'users.manage',
  reach: 'internal',
  onStale: 'merge',
  subject: 'users',
  payload: v.object({
    id: Id,
    changes: changesOf({
      name: Text,
      email: MaybeEmail,
      phone: MaybeText,
      grade: MaybeText,
      roleId: v.nullable(Id),
      locale: v.picklist(locales),
      onCall: v.boolean(),
      active: v.boolean(),
    }),
  }),
  async apply(tx, { id, changes }, context) {
    const before = await tx.users.require(id);
    await requireAuthorityOver(tx, context.actor, before);
    const patch = context.merge(before, changes);
    // The login copies this address, so it is stored in lower case.
    const email = patch.email?.toLowerCase() ?? patch.email;
    const after = await tx.users.update(id, { ...patch, email });
    await requireAuthorityOver(tx, context.actor, after);
    if (after.email !== before.email) await requireUniqueEmail(tx, after);
    if (before.email && !after.email && after.roleId) throw invalid('email', phrases.addressNeeded);
    const administrators = await tx.users.list('roleId', presetRoleId('administrator'));
    if (isAdministrator(before) && !administrators.some(isAdministrator)) throw lastAdministrator();
  },
});

/** Decides whether a link may be made, and leaves its trace in the audit log. The token is not in the payload. */
export const noteLinkIssued = defineOperation({
  type: 'user.issueLink',
  label: { de: 'Zugangslink erstellt', en: 'Access link created' },
  right: 'users.manage',
  reach: 'internal',
  onStale: 'append',
  subject: 'users',
  payload: v.object({ id: Id }),
  async apply(tx, { id }, { actor, now }) {
    const user = await tx.users.require(id);
    await requireAuthorityOver(tx, actor, user);
    if (!canHaveLogin(user)) throw new Refusal('blocked', phrases.cannotSignIn);
    await tx.users.derive(id, { linkIssuedAt: now });
  },
});

export const userOperations = [updateUser, noteLinkIssued];
