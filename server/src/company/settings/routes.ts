import { updateCompany } from '@kladde/shared/company/settings/operations';
import { Company, NumberRange } from '@kladde/shared/company/settings/records';
import { setLogo, updateNumberRange } from '@kladde/shared/company/settings/settings';
import { readRoute } from '../api/resource';
import { actionRoute, patchRoute } from '../api/resource-writes';
import { tableListRoute, tableResource } from '../api/table-resource';

const companies = tableResource('companies', Company, {
  path: '/companies',
  noun: 'the company',
  right: 'authenticated',
});

const ranges = tableResource('numberRanges', NumberRange, {
  path: '/number-ranges',
  noun: 'a number range',
  right: 'settings.manage',
});

export const companyRoutes = [
  tableListRoute(companies, {
    summary: 'List the one company of the business',
    searched: ['name'],
    order: { field: 'name', kind: 'text' },
  }),
  readRoute(companies),
  patchRoute(companies, updateCompany),
  actionRoute(companies, setLogo, {
    path: '/logo',
    summary: 'Make an uploaded photo the logo, or remove it',
  }),
  tableListRoute(ranges, {
    summary: 'List the number ranges',
    searched: ['kind', 'prefix'],
    order: { field: 'kind', kind: 'text' },
  }),
  patchRoute(ranges, updateNumberRange),
];
