import { deriveId } from '@kladde/sync-protocol/ids';
import { changesOf } from '@kladde/sync-protocol/merge';
import { invalid } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation, type Reader } from '../../base/define-operation';
import type { RetirementHandler } from '../../base/references/reaction';
import { type Actor, may, requireRight } from '../../base/rights';
import { Id, Ids, Text } from '../../base/values';

const unknownPerson = {
  de: 'Diese Person gibt es im Betrieb nicht.',
  en: 'There is no such person in the business.',
};

const unknownTeam = {
  de: 'Dieses Team gibt es nicht oder nicht mehr.',
  en: 'There is no such team, or it has been dissolved.',
};

export function membershipId(teamId: string, userId: string): string {
  return deriveId('membership', teamId, userId);
}

export async function requirePeople(tx: Reader, userIds: readonly string[], path: string): Promise<void> {
  for (const id of userIds) {
    if (!(await tx.users.get(id))) throw invalid(path, unknownPerson);
  }
}

export async function requireTeam(tx: Reader, id: string, path: string): Promise<void> {
  const team = await tx.teams.get(id);
  if (!team || team.dissolvedAt) throw invalid(path, unknownTeam);
}

/** A team lead reads the time of their team, and so must not choose who is in it. */
function requireRightToOwnTeam(actor: Actor, isOwnTeam: boolean): void {
  if (isOwnTeam && may(actor, 'time.readTeam')) requireRight(actor, 'orders.readAll');
}

export const createTeam = defineOperation({
  type: 'team.create',
  label: { de: 'Team angelegt', en: 'Team created' },
  right: 'orders.plan',
  onStale: 'append',
  subject: 'teams',
  payload: v.object({ id: Id, name: Text, memberIds: v.optional(Ids, []) }),
  fieldLabels: { memberIds: { de: 'Mitglieder', en: 'Members' } },
  settling: { dispensable: ['memberIds'] },
  async apply(tx, { id, name, memberIds }, { actor }) {
    requireRightToOwnTeam(actor, memberIds.includes(actor.id));
    await requirePeople(tx, memberIds, 'memberIds');
    await tx.teams.create({ id, name, dissolvedAt: null });
    for (const userId of memberIds) {
      await tx.memberships.create({ id: membershipId(id, userId), teamId: id, userId, leftAt: null });
    }
  },
});

export const setMembership = defineOperation({
  type: 'team.setMember',
  label: { de: 'Teammitglied geändert', en: 'Team member changed' },
  right: 'orders.plan',
  // A membership has only two states, so two edits cannot collide.
  onStale: 'append',
  subject: 'teams',
  payload: v.object({ id: Id, userId: Id, member: v.boolean() }),
  fieldLabels: { member: { de: 'Mitglied', en: 'Member' } },
  async apply(tx, { id: teamId, userId, member }, { actor, now }) {
    await tx.teams.require(teamId);
    if (member) await requireTeam(tx, teamId, 'id');
    await requirePeople(tx, [userId], 'userId');
    const id = membershipId(teamId, userId);
    const membership = await tx.memberships.get(id);
    if (member && membership?.leftAt !== null) {
      // Whoever joins a team sees its orders.
      if (userId === actor.id) requireRight(actor, 'orders.readAll');
      requireRightToOwnTeam(
        actor,
        (await tx.memberships.get(membershipId(teamId, actor.id)))?.leftAt === null,
      );
    }
    if (membership) await tx.memberships.update(id, { leftAt: member ? null : (membership.leftAt ?? now) });
    else if (member) await tx.memberships.create({ id, teamId, userId, leftAt: null });
  },
});

export const updateTeam = defineOperation({
  type: 'team.update',
  label: { de: 'Team umbenannt', en: 'Team renamed' },
  right: 'orders.plan',
  onStale: 'merge',
  subject: 'teams',
  payload: v.object({ id: Id, changes: changesOf({ name: Text }) }),
  async apply(tx, { id, changes }, { merge }) {
    await tx.teams.update(id, merge(await tx.teams.require(id), changes));
  },
});

export const dissolveTeam = defineOperation({
  type: 'team.dissolve',
  label: { de: 'Team aufgelöst', en: 'Team dissolved' },
  right: 'orders.plan',
  onStale: 'append',
  subject: 'teams',
  payload: v.object({ id: Id }),
  async apply(tx, { id }, { now }) {
    await tx.teams.update(id, { dissolvedAt: (await tx.teams.require(id)).dissolvedAt ?? now });
  },
});

export const endMembership: RetirementHandler = {
  table: 'memberships',
  kind: 'dissolved',
  apply: (tx, id, _, { now }) => tx.memberships.update(id, { leftAt: now }),
};

/** The active people who were in a team when it was dissolved. */
export async function lastMembers(tx: Reader, teamId: string): Promise<string[]> {
  const { dissolvedAt } = await tx.teams.require(teamId);
  const members: string[] = [];
  for (const { userId, leftAt } of await tx.memberships.list('teamId', teamId)) {
    if ((leftAt === null || leftAt === dissolvedAt) && (await tx.users.get(userId))?.active)
      members.push(userId);
  }
  return members;
}

export const teamOperations = [createTeam, updateTeam, dissolveTeam, setMembership];
