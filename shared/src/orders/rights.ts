export const rights = {
  'orders.read': {
    label: { de: 'Eigene Aufträge und die des Teams sehen', en: 'See own and team orders' },
    note: { de: 'Mit allem, was darauf erfasst ist.', en: 'With all that is recorded on them.' },
    includes: ['catalogue.read', 'time.readOwn'],
    includedIn: ['orders.readAll'],
    presets: ['office', 'teamLead', 'technician'],
  },
  'orders.create': {
    label: { de: 'Aufträge anlegen', en: 'Create orders' },
    note: { de: 'Zeigt die Auftragsvorlagen.', en: 'Shows the order templates.' },
    includes: ['catalogue.read'],
    presets: ['office', 'teamLead', 'technician'],
  },
  'orders.edit': {
    label: { de: 'Aufträge beschreiben und abschließen', en: 'Describe and complete orders' },
    includes: ['files.upload'],
    presets: ['office', 'teamLead', 'technician'],
  },
  'fieldwork.record': {
    label: { de: 'Arbeit erfassen', en: 'Record work' },
    note: {
      de: 'Auf eigenen Aufträgen auch die Zeit der Kolonne.',
      en: 'On own orders, also the time of the crew.',
    },
    includes: ['catalogue.read', 'files.upload', 'time.readOwn', 'people.readContacts'],
    presets: ['office', 'teamLead', 'technician'],
  },
} as const;
