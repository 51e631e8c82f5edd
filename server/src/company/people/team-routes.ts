import { Id } from '@kladde/shared/base/values';
import { Team, User } from '@kladde/shared/company/people/records';
import { createTeam, dissolveTeam, setMembership, updateTeam } from '@kladde/shared/company/people/teams';
import { addPerson, updatePerson } from '@kladde/shared/company/people/without-login';
import * as v from 'valibot';
import { listFields, matching, paginate } from '../api/pagination';
import {
  columnsOf,
  defineResource,
  findVisible,
  listRoute,
  readRoute,
  type View,
  visible,
} from '../api/resource';
import { actionRoute, createRoute, patchRoute } from '../api/resource-writes';
import { tableResource } from '../api/table-resource';

const TeamWithMembers = v.object({ ...Team.entries, memberIds: v.array(Id) });

async function withMembers(
  { trx }: View,
  rows: readonly Team[],
): Promise<v.InferOutput<typeof TeamWithMembers>[]> {
  const members = await trx
    .selectFrom('memberships')
    .select(['teamId', 'userId'])
    .where('leftAt', 'is', null)
    .orderBy('userId')
    .execute();
  return rows.map((team) => ({
    ...team,
    memberIds: members.filter(({ teamId }) => teamId === team.id).map(({ userId }) => userId),
  }));
}

const teams = defineResource({
  path: '/teams',
  noun: 'a team',
  right: 'authenticated',
  item: TeamWithMembers,
  async find(view, id) {
    const team = await findVisible(view, 'teams', id);
    return team && (await withMembers(view, [team]))[0];
  },
});

const listTeams = listRoute({
  ...teams,
  summary: 'List teams by name, or the dissolved ones',
  query: v.object({ ...listFields, dissolved: v.optional(v.picklist(['true', 'false']), 'false') }),
  async page(view, query) {
    const found = view.trx
      .selectFrom('teams')
      .select(columnsOf(Team))
      .where('dissolvedAt', query.dissolved === 'true' ? 'is not' : 'is', null)
      .where(matching(query.q, ['name']));
    const page = await paginate(found, query, { field: 'name', kind: 'text' });
    return { ...page, items: await withMembers(view, await visible(view, 'teams', page.items)) };
  },
});

const people = tableResource('users', User, {
  path: '/people',
  noun: 'a person with no login',
  right: 'authenticated',
});

export const teamRoutes = [
  listTeams,
  createRoute(teams, createTeam),
  readRoute(teams),
  patchRoute(teams, updateTeam),
  actionRoute(teams, setMembership, { path: '/memberships', summary: 'Let a person join or leave a team' }),
  actionRoute(teams, dissolveTeam, { path: '/dissolve', summary: 'Dissolve a team' }),
  createRoute(people, addPerson),
  patchRoute(people, updatePerson),
];
