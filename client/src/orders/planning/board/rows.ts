import { rightsOf } from '@kladde/shared/company/people/granted-rights';
import { type Crew, handedOver, isNobody, type Members, nobody } from '@kladde/shared/orders/planning/crew';
import { t } from '../../../base/language/locale';
import type { Store } from '../../../store/store';
import type { Visit } from '../bookings';
import { activePeople, activeTeams, personName } from '../crew-words';
import { planningWords } from '../phrases';

export type Grouping = 'person' | 'team';

/** One line of the board. */
export interface Row {
  readonly id: string;
  readonly kind: 'nobody' | 'person' | 'team';
  readonly name: string;
  readonly detail: string;
  readonly people: readonly string[];
}

const NOBODY_ROW = 'nobody';

/** When grouped by team, people without a team follow one by one. Office staff come last. */
export function rowsOf(store: Store, grouping: Grouping, members: Members): Row[] {
  const teams = activeTeams(store).map(({ id, name }): Row => {
    const people = members.get(id) ?? [];
    const detail = people
      .map((userId) => personName(store, userId).split(' ')[0])
      .sort()
      .join(', ');
    return { id, kind: 'team', name, detail, people };
  });
  const deskRoles = store.all('roles').filter((role) => rightsOf(role).includes('orders.readAll'));
  const atDesk = ({ roleId }: { roleId: string | null }): number =>
    Number(deskRoles.some(({ id }) => id === roleId));
  const people = activePeople(store)
    .sort((a, b) => atDesk(a) - atDesk(b))
    .flatMap(({ id, name, grade }): Row[] => {
      const own = teams.filter((team) => team.people.includes(id)).map((team) => team.name);
      if (grouping === 'team' && own.length > 0) return [];
      return [{ id, kind: 'person', name, detail: own.join(', ') || (grade ?? ''), people: [id] }];
    });
  const open: Row = { id: NOBODY_ROW, kind: 'nobody', name: t(planningWords.nobody), detail: '', people: [] };
  return [open, ...(grouping === 'team' ? teams : []), ...people];
}

/** A visit that would be in no row, since its people have left, waits with those that have nobody. */
export function rowsShowing(rows: readonly Row[], { appointment, people }: Visit): string[] {
  const showing = rows.filter(
    (row) => row.id === appointment.teamId || row.people.some((id) => people.includes(id)),
  );
  return showing.length === 0 ? [NOBODY_ROW] : showing.map(({ id }) => id);
}

export function crewOfRow({ id, kind }: Row): Crew {
  return { userIds: kind === 'person' ? [id] : [], teamId: kind === 'team' ? id : null };
}

/** The crew of an appointment after it has been moved from one row to another. */
export function crewAfterMove(crew: Crew, from: Row, to: Row, members: Members): Crew {
  if (from.id === to.id) return { userIds: crew.userIds, teamId: crew.teamId };
  const target = crewOfRow(to);
  if (isNobody(target)) return nobody;
  return from.kind === 'person' ? handedOver(crew, from.id, target, members) : target;
}
