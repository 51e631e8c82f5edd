import { isSame } from '@kladde/sync-protocol/canonical';
import type { Membership } from '../../company/people/records';
import type { Appointment, WorkOrder } from '../records';

/** Who goes: people by name, a team, or both. */
export type Crew = Pick<Appointment, 'userIds' | 'teamId'>;

/** The present members of each team. */
export type Members = ReadonlyMap<string, readonly string[]>;

export const nobody: Crew = { userIds: [], teamId: null };

export function crewOf({ assigneeIds, teamId }: Pick<WorkOrder, 'assigneeIds' | 'teamId'>): Crew {
  return { userIds: assigneeIds, teamId };
}

export function isNobody({ userIds, teamId }: Crew): boolean {
  return userIds.length === 0 && !teamId;
}

export function isSameCrew(a: Crew, b: Crew): boolean {
  return a.teamId === b.teamId && isSame(a.userIds.toSorted(), b.userIds.toSorted());
}

/** A crew has one team, so that of `more` takes the place of the other. */
export function joinCrews(crew: Crew, more: Crew): Crew {
  return {
    userIds: [...new Set([...crew.userIds, ...more.userIds])].sort(),
    teamId: more.teamId ?? crew.teamId,
  };
}

export function crewWithout(crew: Crew, leaving: Crew): Crew {
  return {
    userIds: crew.userIds.filter((id) => !leaving.userIds.includes(id)),
    teamId: crew.teamId === leaving.teamId ? null : crew.teamId,
  };
}

export function membersByTeam(memberships: readonly Membership[]): Members {
  const members = new Map<string, string[]>();
  for (const { teamId, userId, leftAt } of memberships) {
    if (leftAt === null) members.set(teamId, [...(members.get(teamId) ?? []), userId]);
  }
  return members;
}

export function peopleIn({ userIds, teamId }: Crew, members: Members): string[] {
  return [...new Set([...userIds, ...((teamId && members.get(teamId)) || [])])];
}

/** Puts somebody in a person's place. If that person came with the team, its other members stay by name. */
export function handedOver(crew: Crew, fromUserId: string, to: Crew, members: Members): Crew {
  const cameWithTeam = crew.teamId !== null && members.get(crew.teamId)?.includes(fromUserId);
  const named = cameWithTeam ? { userIds: peopleIn(crew, members), teamId: null } : crew;
  return joinCrews(crewWithout(named, { userIds: [fromUserId], teamId: null }), to);
}

/**
 * An appointment's crew after its order's has changed. Who left the order leaves it too. Newcomers join it
 * if everybody was on it, or if nobody is left.
 */
export function reassignedCrew(crew: Crew, orderBefore: Crew, orderAfter: Crew): Crew {
  if (isSameCrew(crew, orderBefore)) return orderAfter;
  const staying = crewWithout(crew, crewWithout(orderBefore, orderAfter));
  return isNobody(staying) ? crewWithout(orderAfter, orderBefore) : staying;
}
