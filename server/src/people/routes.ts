import { User } from '@kladde/shared/people/records';
import { may } from '@kladde/shared/people/rights';
import { ListQuery, matching, paginate } from '../context/pagination';
import { columnsOf, listRoute, visible } from '../context/resource';

const listUsers = listRoute({
  path: '/users',
  summary: 'List the people of the business by name',
  right: 'authenticated',
  item: User,
  query: ListQuery,
  async page(view, query) {
    const found = view.trx
      .selectFrom('users')
      .select(columnsOf(User))
      .where(matching(query.q, may(view.caller, 'people.readContacts') ? ['name', 'email'] : ['name']));
    const page = await paginate(found, query, { field: 'name', kind: 'text' });
    return { ...page, items: visible(view, 'users', page.items) };
  },
});

export const peopleRoutes = [listUsers];
