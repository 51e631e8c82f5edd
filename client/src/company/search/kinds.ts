import type { TableName } from '@kladde/shared/base/tables';
import type { ResultType } from '@kladde/shared/company/search/sources';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Building from 'lucide-solid/icons/building';
import ClipboardList from 'lucide-solid/icons/clipboard-list';
import ReceiptText from 'lucide-solid/icons/receipt-text';
import Users from 'lucide-solid/icons/users';
import type { Icon } from '../../ui/graphics/icon';
import type { ShellName } from '../../ui/layout/shell-name';

interface Kind {
  readonly table: TableName;
  readonly heading: Phrase;
  readonly icon: Icon;
  /** What stands before the id in the address of its page. */
  readonly paths: Readonly<Record<ShellName, string>>;
  /** Its page also opens by the ids of other tables, so a visit does not name it. */
  readonly sharesItsPage?: true;
}

export const kinds: Record<ResultType, Kind> = {
  customer: {
    table: 'customers',
    heading: { de: 'Kunden', en: 'Customers' },
    icon: Users,
    paths: { office: '/customers/', field: '/field/customers/' },
  },
  site: {
    table: 'sites',
    heading: { de: 'Objekte', en: 'Sites' },
    icon: Building,
    paths: { office: '/sites/', field: '/field/sites/' },
  },
  workOrder: {
    table: 'workOrders',
    heading: { de: 'Aufträge', en: 'Orders' },
    icon: ClipboardList,
    paths: { office: '/orders/', field: '/field/orders/' },
  },
  invoice: {
    table: 'invoices',
    heading: { de: 'Rechnungen', en: 'Invoices' },
    icon: ReceiptText,
    paths: { office: '/billing/', field: '/billing/' },
    sharesItsPage: true,
  },
};
