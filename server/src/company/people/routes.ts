import { may } from '@kladde/shared/base/rights';
import { User } from '@kladde/shared/company/people/records';
import { ListQuery, matching, paginate } from '../api/pagination';
import { columnsOf, listRoute, visible } from '../api/resource';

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
