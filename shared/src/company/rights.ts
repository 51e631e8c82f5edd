/** A right is declared by the lowest area that checks it. Teams, files and the audit log check some of the office's. */
export const rights = {
  'directory.read': {
    label: { de: 'Bereitschaft: Verzeichnis aller Kunden', en: 'On call: directory of all customers' },
    note: { de: 'Mit Objekten und Zugangshinweisen.', en: 'With their sites and access notes.' },
    fieldWork: true,
  },
  'orders.readAll': {
    label: { de: 'Alle Aufträge sehen', en: 'See all orders' },
    note: { de: 'Mit den Zeiten und Abwesenheiten aller.', en: 'With everybody’s time and absences.' },
    includes: ['directory.read'],
    widensFieldView: true,
    presets: ['office'],
  },
  'orders.plan': {
    label: { de: 'Aufträge planen, kalkulieren und stornieren', en: 'Plan, price and cancel orders' },
    note: {
      de: 'Auch Teams, Personen ohne Anmeldung und Wartungspläne.',
      en: 'Also teams, people with no login and maintenance plans.',
    },
    includes: ['people.readContacts', 'people.readGrades'],
    presets: ['office'],
  },
  'prices.read': {
    label: { de: 'Preise sehen', en: 'See prices' },
    note: { de: 'Auch Einkaufspreise und Großhändler.', en: 'Also purchase prices and wholesalers.' },
    presets: ['office'],
  },
  'files.upload': { label: { de: 'Dateien hochladen', en: 'Upload files' } },
  'time.readOwn': { label: { de: 'Eigene Zeiten und Abwesenheiten sehen', en: 'See own time and absences' } },
  'time.readTeam': {
    label: { de: 'Zeiten des Teams sehen', en: "See the team's time" },
    note: { de: 'Mit den Abwesenheiten.', en: 'With their absences.' },
    includes: ['time.readOwn'],
    presets: ['teamLead'],
  },
  'people.readContacts': {
    label: { de: 'Telefon und E-Mail der Belegschaft sehen', en: 'See the staff’s phone and e-mail' },
  },
  'people.readGrades': { label: { de: 'Lohngruppen sehen', en: 'See pay grades' } },
  'company.readBank': {
    label: { de: 'Bankverbindung und Steuernummer sehen', en: 'See the bank details and tax number' },
  },
  'audit.read': {
    label: { de: 'Änderungsprotokoll lesen', en: 'Read the audit log' },
    note: { de: 'Nur zu dem, was die übrigen Rechte zeigen.', en: 'Only of what the other rights show.' },
  },
  'users.manage': {
    label: { de: 'Benutzer und Rollen verwalten', en: 'Manage users and roles' },
    includes: ['people.readContacts', 'people.readGrades'],
  },
  'settings.manage': {
    label: { de: 'Firmendaten und Module verwalten', en: 'Manage company data and modules' },
    note: {
      de: 'Auch Nummernkreise und Webhooks, die Kennung und Status geänderter Einträge melden.',
      en: 'Also number ranges, and webhooks, which tell the id and status of changed records.',
    },
    includes: ['company.readBank', 'files.upload'],
  },
  'sync.manage': {
    label: { de: 'Geräte und Synchronisation verwalten', en: 'Manage devices and sync' },
    note: {
      de: 'Zeigt, wer wann was für eine Änderung gesendet hat, und übernimmt sie in dessen Namen, soweit die übrigen Rechte reichen.',
      en: 'Shows who sent which kind of change when, and applies it in their name as far as the other rights reach.',
    },
  },
  'privacy.manage': {
    label: {
      de: 'Alle Daten exportieren und Personendaten löschen',
      en: 'Export all data and erase personal data',
    },
    note: {
      de: 'Der Export enthält alles, auch Rechnungen und Importe.',
      en: 'The export holds everything, invoices and imports too.',
    },
    includes: [
      'orders.readAll',
      'prices.read',
      'people.readContacts',
      'people.readGrades',
      'company.readBank',
      'audit.read',
    ],
  },
} as const;

/** What a signed-in user or a token reads with no right at all. */
export const seenByEveryone = {
  de: 'Ohne jedes Recht sichtbar sind die Namen, Rollen und Teams der Belegschaft, der Briefkopf der Firma, die gesperrten Wochen und die eigenen Benachrichtigungen.',
  en: 'With no right at all, one sees the staff’s names, roles and teams, the company’s letterhead, the locked weeks and one’s own notifications.',
};
