export const rights = {
  'time.correct': {
    label: { de: 'Zeiten korrigieren', en: 'Correct time' },
    note: {
      de: 'Auch buchen, für alle, deren Zeiten man sieht.',
      en: 'Also book it, for everybody whose time one sees.',
    },
    presets: ['office', 'teamLead'],
  },
  'time.correctOwn': { label: { de: 'Eigene Zeiten korrigieren', en: 'Correct own time' }, fieldWork: true },
  'time.lock': {
    label: { de: 'Wochen im Stundenzettel sperren', en: 'Lock weeks in the timesheets' },
    presets: ['office'],
  },
  'reports.write': {
    label: { de: 'Berichte erstellen und unterschreiben lassen', en: 'Write reports and have them signed' },
    includes: ['files.upload'],
    presets: ['office', 'teamLead', 'technician'],
  },
} as const;

export const modules = {
  reports: {
    label: { de: 'Berichte', en: 'Reports' },
    description: {
      de: 'Tages- und Abschlussberichte mit Unterschrift und PDF.',
      en: 'Daily and completion reports, with signature and PDF.',
    },
  },
};
