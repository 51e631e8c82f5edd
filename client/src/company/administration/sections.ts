import type { Module, Right } from '@kladde/shared/base/rights';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { billingAccess } from '../../billing/access';

export const administrationLabel: Phrase = { de: 'Verwaltung', en: 'Administration' };

export const sections = {
  users: { label: { de: 'Benutzer', en: 'Users' }, right: 'users.manage' },
  roles: { label: { de: 'Rollen', en: 'Roles' }, right: 'users.manage' },
  company: { label: { de: 'Firmendaten', en: 'Company' }, right: 'settings.manage' },
  numbers: { label: { de: 'Nummernkreise', en: 'Number ranges' }, right: 'settings.manage' },
  billing: { label: { de: 'Abrechnung', en: 'Billing' }, ...billingAccess },
  modules: { label: { de: 'Module', en: 'Modules' }, right: 'settings.manage' },
  webhooks: { label: { de: 'Webhooks', en: 'Webhooks' }, right: 'settings.manage' },
  backups: { label: { de: 'Datensicherung', en: 'Backups' }, right: 'settings.manage' },
  audit: { label: { de: 'Änderungsprotokoll', en: 'Audit log' }, right: 'audit.read' },
  privacy: { label: { de: 'Datenschutz', en: 'Privacy' }, right: 'privacy.manage' },
  sync: { label: { de: 'Sync-Konsole', en: 'Sync console' }, right: 'sync.manage' },
} satisfies Record<string, { label: Phrase; right: Right; module?: Module }>;

export const sectionLinks = Object.entries(sections).map(([name, section]) => ({
  ...section,
  href: `/admin/${name}`,
}));

/** Whoever only bills comes to its settings from the billing list. */
export const administrationRights: readonly Right[] = sectionLinks
  .filter((link) => !('module' in link))
  .map(({ right }) => right);
