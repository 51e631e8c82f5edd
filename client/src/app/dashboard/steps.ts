import type { DeviceState } from '@kladde/shared/company/console/answers';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { Access } from '../../company/people/access';
import type { Store } from '../../store/store';

export interface Step extends Access {
  readonly title: Phrase;
  readonly advice: Phrase;
  /** Without one, the step opens the instructions for a tablet. */
  readonly href?: string;
  isDone(store: Store, devices: readonly DeviceState[]): boolean;
}

/** Whoever has started a timer has the app where the work is, even if they are the owner. */
export function hasWorkOnSite(store: Store): boolean {
  return store.all('sessions').length > 0;
}

function worksOnSite(store: Store, userId: string): boolean {
  const role = store.get('roles', store.get('users', userId)?.roleId);
  return role !== undefined && !role.rights.includes('orders.readAll');
}

export const steps: readonly Step[] = [
  {
    title: { de: 'Firmendaten eintragen', en: 'Enter your company data' },
    advice: {
      de: 'Anschrift und Steuernummer stehen auf jeder Rechnung.',
      en: 'Your address and tax number stand on every invoice.',
    },
    href: '/admin/company',
    right: 'settings.manage',
    isDone(store) {
      const company = store.get('companies', COMPANY_ID);
      return Boolean(company?.address && (company.taxNumber || company.vatId));
    },
  },
  {
    title: { de: 'Kunden übernehmen', en: 'Bring in your customers' },
    advice: {
      de: 'Aus Excel oder Ihrem bisherigen Programm, als XLSX oder CSV.',
      en: 'From Excel or your previous program, as XLSX or CSV.',
    },
    href: '/customers/import',
    right: 'customers.write',
    isDone: (store) => store.all('customers').length > 0,
  },
  {
    title: { de: 'Mitarbeiter einladen', en: 'Invite a technician' },
    advice: {
      de: 'Jede Person bekommt einen Link und wählt ihr Passwort selbst.',
      en: 'Each person gets a link and chooses their own password.',
    },
    href: '/admin/users',
    right: 'users.manage',
    isDone: (store) => store.all('users').filter(({ active, roleId }) => active && roleId).length > 1,
  },
  {
    title: { de: 'Kladde aufs Tablet bringen', en: 'Put Kladde on a tablet' },
    advice: { de: 'QR-Code scannen, installieren, anmelden.', en: 'Scan the QR code, install, sign in.' },
    right: 'sync.manage',
    isDone: (store, devices) =>
      hasWorkOnSite(store) || devices.some(({ userId }) => worksOnSite(store, userId)),
  },
  {
    title: { de: 'Ersten Auftrag anlegen', en: 'Create your first order' },
    advice: {
      de: 'Sobald er jemandem zugewiesen ist, erscheint er auf dem Tablet.',
      en: 'As soon as it is assigned to somebody, it appears on their tablet.',
    },
    href: '/orders/new',
    right: 'orders.create',
    isDone: (store) => store.all('workOrders').length > 0,
  },
];
