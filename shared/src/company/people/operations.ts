import { locales } from '@kladde/sync-protocol/phrase';
import * as v from 'valibot';
import { defineOperation } from '../../base/define-operation';
import { emptyByDefault, Id, MaybeEmail, MaybeText, Text } from '../../base/values';
import { COMPANY_ID } from '../settings/records';
import { requireAuthorityOver } from './authority';
import { roleOperations } from './roles';
import { requireUniqueEmail, userOperations } from './users';

export const createUser = defineOperation({
  type: 'user.create',
  label: { de: 'Person angelegt', en: 'Person added' },
  right: 'users.manage',
  reach: 'online',
  onStale: 'append',
  subject: 'users',
  payload: v.object({
    id: Id,
    name: Text,
    locale: v.optional(v.picklist(locales)),
    onCall: v.optional(v.boolean(), false),
    ...emptyByDefault({ email: MaybeEmail, phone: MaybeText, grade: MaybeText, roleId: v.nullable(Id) }),
  }),
  async apply(tx, user, { actor }) {
    await requireAuthorityOver(tx, actor, user);
    await requireUniqueEmail(tx, user);
    const locale = user.locale ?? (await tx.companies.require(COMPANY_ID)).locale;
    await tx.users.create({ ...user, locale, active: true, linkIssuedAt: null });
  },
});

export const setLocale = defineOperation({
  type: 'user.setLocale',
  label: { de: 'Sprache gewählt', en: 'Language chosen' },
  right: 'authenticated',
  onStale: 'append',
  subject: null,
  payload: v.object({ locale: v.picklist(locales) }),
  async apply(tx, { locale }, { actor }) {
    await tx.users.derive(actor.id, { locale });
  },
});

export const peopleOperations = [createUser, setLocale, ...userOperations, ...roleOperations];
