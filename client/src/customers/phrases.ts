import type { Phrase } from '@kladde/sync-protocol/phrase';

export const customerWords = {
  customer: { de: 'Kunde', en: 'Customer' },
  customers: { de: 'Kunden', en: 'Customers' },
  newCustomer: { de: 'Neuer Kunde', en: 'New customer' },
  site: { de: 'Objekt', en: 'Site' },
  newSite: { de: 'Neues Objekt', en: 'New site' },
  name: { de: 'Name', en: 'Name' },
  number: { de: 'Nummer', en: 'Number' },
  numberFollows: { de: 'Nummer folgt', en: 'Number follows' },
  kind: { de: 'Art', en: 'Kind' },
  address: { de: 'Adresse', en: 'Address' },
  phone: { de: 'Telefon', en: 'Phone' },
  email: { de: 'E-Mail', en: 'E-mail' },
  notes: { de: 'Bemerkungen', en: 'Remarks' },
  contacts: { de: 'Ansprechpersonen', en: 'Contacts' },
  accessNotes: { de: 'Zugang', en: 'Access' },
  onSiteContact: { de: 'Kontakt vor Ort', en: 'On-site contact' },
  provisional: { de: 'Vorläufig', en: 'Provisional' },
  details: { de: 'Angaben', en: 'Details' },
  noMatches: { de: 'Keine Treffer', en: 'No matches' },
  fewerWords: { de: 'Versuchen Sie es mit weniger Wörtern.', en: 'Try fewer words.' },
  sites: { de: 'Objekte', en: 'Sites' },
  noSites: { de: 'Noch keine Objekte', en: 'No sites yet' },
  units: { de: 'Einheiten', en: 'Units' },
  designation: { de: 'Bezeichnung', en: 'Name' },
  addContact: { de: 'Ansprechperson hinzufügen', en: 'Add contact' },
  merge: { de: 'Zusammenführen', en: 'Merge' },
} satisfies Record<string, Phrase>;

export { customerKindLabels } from '@kladde/shared/customers/labels';
