import type { Actor as AnyActor } from '@kladde/sync-protocol/operation';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { forbidden } from '@kladde/sync-protocol/refusal';

interface RightDefinition<Code> {
  readonly label: Phrase;
  /** Whoever has it has these too, and all that they include. */
  readonly includes?: readonly Code[];
  /** What it gives that neither its label nor another right says. */
  readonly note?: Phrase;
}

function defineRights<Code extends string>(
  definitions: Record<Code, RightDefinition<NoInfer<Code>>>,
): Record<Code, RightDefinition<Code>> {
  return definitions;
}

const withAccessNotes = { de: 'Mit den Zugangshinweisen.', en: 'With their access notes.' };

/** The server's checks, the role editor, the token dialog and the OpenAPI document all follow from this. */
export const rightDefinitions = defineRights({
  'customers.read': {
    label: {
      de: 'Kunden und Objekte eigener Aufträge sehen',
      en: 'See the customers and sites of own orders',
    },
    note: withAccessNotes,
  },
  'customers.readAll': {
    label: { de: 'Alle Kunden und Objekte sehen', en: 'See all customers and sites' },
    includes: ['customers.read'],
    note: withAccessNotes,
  },
  'customers.create': {
    label: { de: 'Vorläufige Kunden und Objekte anlegen', en: 'Create provisional customers and sites' },
    includes: ['files.upload'],
  },
  'customers.write': { label: { de: 'Kunden und Objekte pflegen', en: 'Maintain customers and sites' } },
  'customers.merge': { label: { de: 'Kunden zusammenführen', en: 'Merge customers' } },
  'directory.read': {
    label: { de: 'Bereitschaft: Verzeichnis aller Kunden', en: 'On call: directory of all customers' },
    includes: ['customers.read'],
    note: { de: 'Mit Objekten und Zugangshinweisen.', en: 'With their sites and access notes.' },
  },
  'orders.read': {
    label: { de: 'Eigene Aufträge und die des Teams sehen', en: 'See own and team orders' },
    includes: ['catalogue.read', 'time.readOwn'],
    note: { de: 'Mit allem, was darauf erfasst ist.', en: 'With all that is recorded on them.' },
  },
  'orders.readAll': {
    label: { de: 'Alle Aufträge sehen', en: 'See all orders' },
    includes: ['orders.read', 'directory.read'],
    note: { de: 'Mit den Zeiten und Abwesenheiten aller.', en: 'With everybody’s time and absences.' },
  },
  'orders.create': {
    label: { de: 'Aufträge anlegen', en: 'Create orders' },
    includes: ['catalogue.read'],
    note: { de: 'Zeigt die Auftragsvorlagen.', en: 'Shows the order templates.' },
  },
  'orders.edit': {
    label: { de: 'Aufträge beschreiben und abschließen', en: 'Describe and complete orders' },
    includes: ['files.upload'],
  },
  'orders.plan': {
    label: { de: 'Aufträge planen, kalkulieren und stornieren', en: 'Plan, price and cancel orders' },
    includes: ['catalogue.read', 'people.readContacts', 'people.readGrades'],
    note: {
      de: 'Auch Teams, Personen ohne Anmeldung und Wartungspläne.',
      en: 'Also teams, people with no login and maintenance plans.',
    },
  },
  'prices.read': {
    label: { de: 'Preise sehen', en: 'See prices' },
    includes: ['catalogue.read'],
    note: { de: 'Auch Einkaufspreise und Großhändler.', en: 'Also purchase prices and wholesalers.' },
  },
  'catalogue.read': { label: { de: 'Katalog sehen', en: 'See the catalogue' } },
  'catalogue.write': {
    label: { de: 'Katalog pflegen', en: 'Maintain the catalogue' },
    includes: ['catalogue.read'],
  },
  'fieldwork.record': {
    label: { de: 'Arbeit erfassen', en: 'Record work' },
    includes: ['catalogue.read', 'files.upload', 'time.readOwn', 'people.readContacts'],
    note: {
      de: 'Auf eigenen Aufträgen auch die Zeit der Kolonne.',
      en: 'On own orders, also the time of the crew.',
    },
  },
  'files.upload': { label: { de: 'Dateien hochladen', en: 'Upload files' } },
  'time.readOwn': { label: { de: 'Eigene Zeiten und Abwesenheiten sehen', en: 'See own time and absences' } },
  'time.readTeam': {
    label: { de: 'Zeiten des Teams sehen', en: "See the team's time" },
    includes: ['time.readOwn'],
    note: { de: 'Mit den Abwesenheiten.', en: 'With their absences.' },
  },
  'time.correct': {
    label: { de: 'Zeiten korrigieren', en: 'Correct time' },
    note: {
      de: 'Auch buchen, für alle, deren Zeiten man sieht.',
      en: 'Also book it, for everybody whose time one sees.',
    },
  },
  'time.correctOwn': { label: { de: 'Eigene Zeiten korrigieren', en: 'Correct own time' } },
  'time.lock': { label: { de: 'Wochen im Stundenzettel sperren', en: 'Lock weeks in the timesheets' } },
  'reports.write': {
    label: { de: 'Berichte erstellen und unterschreiben lassen', en: 'Write reports and have them signed' },
    includes: ['files.upload'],
  },
  'imports.write': {
    label: { de: 'Aufträge importieren', en: 'Import orders' },
    includes: ['prices.read'],
    note: { de: 'Zeigt jedes importierte Dokument ganz.', en: 'Shows every imported document whole.' },
  },
  'billing.write': {
    label: { de: 'Abrechnen', en: 'Bill' },
    includes: ['prices.read', 'people.readGrades', 'company.readBank'],
    note: {
      de: 'Zeigt alle Abrechnungen und Rechnungen, mit Empfängern und abgerechneter Arbeit.',
      en: 'Shows all billing records and invoices, with their recipients and the work billed.',
    },
  },
  'policies.read': { label: { de: 'Sicherheitsrichtlinien lesen', en: 'Read the security policies' } },
  'policies.write': {
    label: { de: 'Sicherheitsrichtlinien bearbeiten', en: 'Edit the security policies' },
    includes: ['policies.read'],
  },
  'policies.approve': {
    label: { de: 'Sicherheitsrichtlinien freigeben', en: 'Approve the security policies' },
    includes: ['policies.read'],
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
    includes: ['company.readBank', 'files.upload'],
    note: {
      de: 'Auch Nummernkreise und Webhooks, die Kennung und Status geänderter Einträge melden.',
      en: 'Also number ranges, and webhooks, which tell the id and status of changed records.',
    },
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
    includes: [
      'orders.readAll',
      'prices.read',
      'policies.read',
      'people.readContacts',
      'people.readGrades',
      'company.readBank',
      'audit.read',
    ],
    note: {
      de: 'Der Export enthält alles, auch Rechnungen und Importe.',
      en: 'The export holds everything, invoices and imports too.',
    },
  },
});

/** What a signed-in user or a token reads with no right at all. */
export const seenByEveryone: Phrase = {
  de: 'Ohne jedes Recht sichtbar sind die Namen, Rollen und Teams der Belegschaft, der Briefkopf der Firma, die gesperrten Wochen und die eigenen Benachrichtigungen.',
  en: 'With no right at all, one sees the staff’s names, roles and teams, the company’s letterhead, the locked weeks and one’s own notifications.',
};

export type Right = keyof typeof rightDefinitions;
export const rights = Object.keys(rightDefinitions) as Right[];

export const modules = ['imports', 'reports', 'billing', 'policies'] as const;
export type Module = (typeof modules)[number];

/** Its rights hold those that they include. */
export type Actor = AnyActor<Right, Module>;

/** These rights with all that they include, in the order of their declaration. */
export function withIncluded(granted: readonly Right[]): Right[] {
  const held = new Set(granted);
  // A stored role or token may name a right that only a later release knows.
  for (const right of held)
    for (const included of rightDefinitions[right]?.includes ?? []) held.add(included);
  return rights.filter((right) => held.has(right));
}

/** The other rights that come with this one. */
export function includedIn(right: Right): Right[] {
  return withIncluded(rightDefinitions[right].includes ?? []);
}

export function may(actor: Pick<Actor, 'rights'>, right: Right): boolean {
  return actor.rights.includes(right);
}

export function requireRight(actor: Actor, right: Right): void {
  if (!may(actor, right)) throw forbidden(right);
}

interface Grant {
  readonly preset: string | null;
  readonly rights: readonly Right[];
}

/** What was ticked for a role. The administrator's has every right, those of later releases too. */
export function grantedTo(role: Grant): readonly Right[] {
  return role.preset === 'administrator' ? rights : role.rights;
}

export function rightsOf(role: Grant): readonly Right[] {
  return withIncluded(grantedTo(role));
}

export function withOnCall(held: readonly Right[], onCall: boolean): readonly Right[] {
  return onCall ? withIncluded([...held, 'directory.read']) : held;
}
