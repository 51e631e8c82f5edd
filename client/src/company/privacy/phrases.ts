import type { ErasedKind, KeptKind } from '@kladde/shared/company/privacy/preview';
import type { Phrase } from '@kladde/sync-protocol/phrase';

export const erasedLabels: Record<ErasedKind, Phrase> = {
  details: { de: 'Name, Anschrift und Kontaktdaten', en: 'Name, address and contact details' },
  contacts: { de: 'Ansprechpersonen', en: 'Contacts' },
  sites: {
    de: 'Objekte: Anschrift, Zugang, Bewohner und Verlauf',
    en: 'Sites: address, access, occupants and history',
  },
  orders: { de: 'Aufträge: Titel, Beschreibung und Personen', en: 'Orders: title, description and people' },
  onSite: {
    de: 'Nennungen als Kontakt vor Ort oder Rechnungsempfänger',
    en: 'Entries as the contact on site or the invoice recipient',
  },
  notes: { de: 'Notizen', en: 'Notes' },
  photos: { de: 'Fotos', en: 'Photos' },
  voiceNotes: { de: 'Sprachnotizen', en: 'Voice notes' },
  drafts: { de: 'Entwürfe von Berichten', en: 'Drafts of reports' },
  documents: { de: 'Dokumente', en: 'Documents' },
  plans: { de: 'Wartungspläne', en: 'Maintenance plans' },
  name: { de: 'Name und Lohngruppe', en: 'Name and pay grade' },
  login: { de: 'Zugang, E-Mail-Adresse und Telefonnummer', en: 'Login, e-mail address and phone number' },
  absences: { de: 'Abwesenheiten', en: 'Absences' },
};

export const keptLabels: Record<KeptKind, { readonly what: Phrase; readonly why: Phrase }> = {
  invoices: {
    what: { de: 'Rechnungen und Zahlungen', en: 'Invoices and payments' },
    why: {
      de: 'Rechnungen sind acht Jahre unverändert aufzubewahren (§ 14b UStG, § 147 AO).',
      en: 'Invoices have to be kept unchanged for eight years (§ 14b UStG, § 147 AO).',
    },
  },
  signed: {
    what: { de: 'Unterschriebene Berichte und Nachträge', en: 'Signed reports and change orders' },
    why: {
      de: 'Sie belegen die abgerechnete Arbeit, mit den Namen, Notizen und Fotos darin (§ 147 AO).',
      en: 'They are the proof of the billed work, with the names, notes and photos in them (§ 147 AO).',
    },
  },
  letters: {
    what: { de: 'Dokumente zu Aufträgen', en: 'Documents of orders' },
    why: {
      de: 'Geschäftsbriefe sind sechs Jahre aufzubewahren (§ 257 HGB). Löschen Sie danach noch einmal.',
      en: 'Business letters have to be kept for six years (§ 257 HGB). Erase again after that.',
    },
  },
  work: {
    what: {
      de: 'Aufträge: Nummer, Positionen, Zeiten und Material',
      en: 'Orders: number, positions, time and material',
    },
    why: { de: 'Auf ihnen beruhen Rechnungen und Löhne.', en: 'Invoices and wages rest on them.' },
  },
  workingTime: {
    what: { de: 'Arbeitszeiten, mit Name und Lohngruppe', en: 'Working time, with the name and pay grade' },
    why: {
      de: 'Unterlagen zum Lohn sind sechs Jahre aufzubewahren (§ 41 EStG). Löschen Sie danach noch einmal.',
      en: 'Records of wages have to be kept for six years (§ 41 EStG). Erase again after that.',
    },
  },
  approvals: {
    what: { de: 'Freigaben von Richtlinien, mit dem Namen', en: 'Approvals of policies, with the name' },
    why: {
      de: 'Eine freigegebene Version bleibt unverändert und belegt, wer sie in Kraft gesetzt hat.',
      en: 'An approved version never changes, and shows who put it into force.',
    },
  },
  authorship: {
    what: { de: 'Erfasste Arbeit', en: 'Recorded work' },
    why: {
      de: 'Notizen, Fotos und Änderungen der Person gehören zu den Aufträgen des Betriebs.',
      en: 'Their notes, photos and changes belong to the orders of the business.',
    },
  },
};
