import type { Phrase } from '@kladde/sync-protocol/phrase';
import BookUser from 'lucide-solid/icons/book-user';
import Building from 'lucide-solid/icons/building';
import CalendarCheck from 'lucide-solid/icons/calendar-check';
import CalendarDays from 'lucide-solid/icons/calendar-days';
import ChartGantt from 'lucide-solid/icons/chart-gantt';
import ClipboardList from 'lucide-solid/icons/clipboard-list';
import Clock from 'lucide-solid/icons/clock';
import FileInput from 'lucide-solid/icons/file-input';
import FileText from 'lucide-solid/icons/file-text';
import HardHat from 'lucide-solid/icons/hard-hat';
import LayoutDashboard from 'lucide-solid/icons/layout-dashboard';
import LayoutTemplate from 'lucide-solid/icons/layout-template';
import Package from 'lucide-solid/icons/package';
import ReceiptEuro from 'lucide-solid/icons/receipt-euro';
import Repeat from 'lucide-solid/icons/repeat';
import Settings from 'lucide-solid/icons/settings';
import ShieldCheck from 'lucide-solid/icons/shield-check';
import Users from 'lucide-solid/icons/users';
import { billingAccess } from '../../billing/access';
import { administrationLabel, administrationRights } from '../../company/administration/sections';
import { type Access, isOpenToMe } from '../../company/people/access';
import { fieldWords } from '../../field/phrases';
import type { Icon } from '../../ui/graphics/icon';

export type ShellName = 'office' | 'field';

export interface NavigationEntry extends Access {
  readonly href: string;
  readonly label: Phrase;
  readonly icon: Icon;
  /** Addresses that belong to it without lying under its own. */
  readonly alsoFor?: readonly string[];
}

export const officeNavigation: readonly NavigationEntry[] = [
  {
    href: '/dashboard',
    label: { de: 'Übersicht', en: 'Dashboard' },
    icon: LayoutDashboard,
    right: 'orders.readAll',
  },
  { href: '/orders', label: { de: 'Aufträge', en: 'Orders' }, icon: ClipboardList, right: 'orders.readAll' },
  {
    href: '/imports',
    label: { de: 'Import', en: 'Import' },
    icon: FileInput,
    right: 'imports.write',
    module: 'imports',
  },
  { href: '/planning', label: { de: 'Plantafel', en: 'Planning' }, icon: ChartGantt, right: 'orders.plan' },
  {
    href: '/reports',
    label: { de: 'Berichte', en: 'Reports' },
    icon: FileText,
    right: 'orders.readAll',
    module: 'reports',
  },
  {
    href: '/billing',
    label: { de: 'Abrechnung', en: 'Billing' },
    icon: ReceiptEuro,
    alsoFor: ['/admin/billing'],
    ...billingAccess,
  },
  { href: '/customers', label: { de: 'Kunden', en: 'Customers' }, icon: Users, right: 'customers.readAll' },
  { href: '/sites', label: { de: 'Objekte', en: 'Sites' }, icon: Building, right: 'customers.readAll' },
  { href: '/maintenance', label: { de: 'Wartung', en: 'Maintenance' }, icon: Repeat, right: 'orders.plan' },
  {
    href: '/order-templates',
    label: { de: 'Vorlagen', en: 'Templates' },
    icon: LayoutTemplate,
    right: 'orders.plan',
  },
  { href: '/catalogue', label: { de: 'Katalog', en: 'Catalogue' }, icon: Package, right: 'prices.read' },
  { href: '/teams', label: { de: 'Teams', en: 'Teams' }, icon: HardHat, right: 'orders.plan' },
  {
    href: '/timesheets',
    label: { de: 'Stundenzettel', en: 'Timesheets' },
    icon: Clock,
    right: 'orders.readAll',
  },
  {
    href: '/policies',
    label: { de: 'Richtlinien', en: 'Policies' },
    icon: ShieldCheck,
    right: 'policies.read',
    module: 'policies',
  },
  { href: '/admin', label: administrationLabel, icon: Settings, anyRight: administrationRights },
];

export const fieldNavigation: readonly NavigationEntry[] = [
  { href: '/field', label: fieldWords.today, icon: CalendarCheck, right: 'orders.read' },
  { href: '/field/week', label: fieldWords.week, icon: CalendarDays, right: 'orders.read' },
  { href: '/field/time', label: { de: 'Zeiten', en: 'Time' }, icon: Clock, right: 'fieldwork.record' },
  {
    href: '/field/directory',
    label: fieldWords.directory,
    icon: BookUser,
    alsoFor: ['/field/sites', '/field/customers'],
    right: 'customers.read',
  },
];

function liesUnder(path: string, href: string): boolean {
  return path === href || path.startsWith(`${href}/`);
}

export function isFieldAddress(path: string): boolean {
  return liesUnder(path, '/field');
}

/** The entry that leads nearest to the path. */
export function currentEntry(entries: readonly NavigationEntry[], path: string): NavigationEntry | undefined {
  return entries
    .filter(({ href, alsoFor = [] }) => [href, ...alsoFor].some((start) => liesUnder(path, start)))
    .sort((a, b) => b.href.length - a.href.length)[0];
}

/** The first office page that is open to the user, if there is one. */
export function officeAddress(): string | undefined {
  // Everybody may read the policies, in the field shell too, so they alone do not make an office.
  return officeNavigation.find((entry) => entry.href !== '/policies' && isOpenToMe(entry))?.href;
}

export function homeAddress(): string {
  if (isOpenToMe({ right: 'orders.readAll' })) return '/dashboard';
  return isOpenToMe({ right: 'orders.read' }) ? '/field' : (officeAddress() ?? '/field');
}
