import Building from 'lucide-solid/icons/building';
import Users from 'lucide-solid/icons/users';
import type { ResultKind } from '../company/search/kinds';

export const customerResults: ResultKind = {
  type: 'customer',
  table: 'customers',
  heading: { de: 'Kunden', en: 'Customers' },
  icon: Users,
  paths: { office: '/customers/', field: '/field/customers/' },
};

export const siteResults: ResultKind = {
  type: 'site',
  table: 'sites',
  heading: { de: 'Objekte', en: 'Sites' },
  icon: Building,
  paths: { office: '/sites/', field: '/field/sites/' },
};
