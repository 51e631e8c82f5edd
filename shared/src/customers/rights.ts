const withAccessNotes = { de: 'Mit den Zugangshinweisen.', en: 'With their access notes.' };

export const rights = {
  'customers.read': {
    label: {
      de: 'Kunden und Objekte eigener Aufträge sehen',
      en: 'See the customers and sites of own orders',
    },
    note: withAccessNotes,
    includedIn: ['directory.read'],
    presets: ['office', 'teamLead', 'technician'],
  },
  'customers.readAll': {
    label: { de: 'Alle Kunden und Objekte sehen', en: 'See all customers and sites' },
    note: withAccessNotes,
    includes: ['customers.read'],
    presets: ['office'],
  },
  'customers.create': {
    label: { de: 'Vorläufige Kunden und Objekte anlegen', en: 'Create provisional customers and sites' },
    includes: ['files.upload'],
    presets: ['office', 'teamLead', 'technician'],
  },
  'customers.write': {
    label: { de: 'Kunden und Objekte pflegen', en: 'Maintain customers and sites' },
    presets: ['office'],
  },
  'customers.merge': {
    label: { de: 'Kunden zusammenführen', en: 'Merge customers' },
    presets: ['office'],
  },
} as const;
