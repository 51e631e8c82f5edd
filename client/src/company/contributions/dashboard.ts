import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import type { DashboardParts } from '../page-parts';

export default {
  firstSteps: [
    {
      position: 10,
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
      position: 30,
      title: { de: 'Mitarbeiter einladen', en: 'Invite a technician' },
      advice: {
        de: 'Jede Person bekommt einen Link und wählt ihr Passwort selbst.',
        en: 'Each person gets a link and chooses their own password.',
      },
      href: '/admin/users',
      right: 'users.manage',
      isDone: (store) => store.all('users').filter(({ active, roleId }) => active && roleId).length > 1,
    },
  ],
} satisfies DashboardParts;
