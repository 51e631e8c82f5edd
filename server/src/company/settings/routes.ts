import { updateCompany } from '@kladde/shared/company/settings/operations';
import { Company, NumberRange } from '@kladde/shared/company/settings/records';
import { setLogo, updateNumberRange } from '@kladde/shared/company/settings/settings';
import { ListQuery, matching, paginate } from '../api/pagination';
import { columnsOf, defineResource, findVisible, listRoute, readRoute, visible } from '../api/resource';
import { actionRoute, patchRoute } from '../api/resource-writes';

const companies = defineResource({
  path: '/companies',
  noun: 'the company',
  right: 'authenticated',
  item: Company,
  find: (view, id) => findVisible(view, 'companies', id),
});

const ranges = defineResource({
  path: '/number-ranges',
  noun: 'a number range',
  right: 'settings.manage',
  item: NumberRange,
  find: (view, id) => findVisible(view, 'numberRanges', id),
});

export const companyRoutes = [
  listRoute({
    ...companies,
    summary: 'List the one company of the business',
    query: ListQuery,
    async page(view, query) {
      const found = view.trx
        .selectFrom('companies')
        .select(columnsOf(Company))
        .where(matching(query.q, ['name']));
      const page = await paginate(found, query, { field: 'name', kind: 'text' });
      return { ...page, items: visible(view, 'companies', page.items) };
    },
  }),
  readRoute(companies),
  patchRoute(companies, updateCompany),
  actionRoute(companies, setLogo, {
    path: '/logo',
    summary: 'Make an uploaded photo the logo, or remove it',
  }),
  listRoute({
    ...ranges,
    summary: 'List the number ranges',
    query: ListQuery,
    page({ trx }, query) {
      const found = trx.selectFrom('numberRanges').select(columnsOf(NumberRange));
      return paginate(found.where(matching(query.q, ['kind', 'prefix'])), query, {
        field: 'kind',
        kind: 'text',
      });
    },
  }),
  patchRoute(ranges, updateNumberRange),
];
