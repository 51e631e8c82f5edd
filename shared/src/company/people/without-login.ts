import { changesOf } from '@kladde/sync-protocol/merge';
import { forbidden } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation } from '../../base/define-operation';
import { emptyByDefault, Id, MaybeText, Text } from '../../base/values';
import { COMPANY_ID } from '../settings/records';

const details = { phone: MaybeText, grade: MaybeText };

/** Somebody who is planned and whose time is recorded, but who never signs in. */
export const addPerson = defineOperation({
  type: 'person.add',
  label: { de: 'Person ohne Anmeldung angelegt', en: 'Person with no login added' },
  right: 'orders.plan',
  onStale: 'append',
  subject: 'users',
  payload: v.object({ id: Id, name: Text, ...emptyByDefault(details) }),
  async apply(tx, person) {
    const { locale } = await tx.companies.require(COMPANY_ID);
    await tx.users.create({
      ...person,
      email: null,
      roleId: null,
      locale,
      active: true,
      onCall: false,
      linkIssuedAt: null,
    });
  },
});

export const updatePerson = defineOperation({
  type: 'person.update',
  label: { de: 'Person ohne Anmeldung geändert', en: 'Person with no login changed' },
  right: 'orders.plan',
  onStale: 'merge',
  subject: 'users',
  payload: v.object({ id: Id, changes: changesOf({ name: Text, ...details }) }),
  async apply(tx, { id, changes }, { merge }) {
    const person = await tx.users.require(id);
    if (person.roleId !== null) throw forbidden('users.manage');
    await tx.users.update(id, merge(person, changes));
  },
});

export const personOperations = [addPerson, updatePerson];
