export const rights = {
  'imports.write': {
    label: { de: 'Aufträge importieren', en: 'Import orders' },
    note: { de: 'Zeigt jedes importierte Dokument ganz.', en: 'Shows every imported document whole.' },
    includes: ['prices.read'],
    presets: ['office'],
  },
} as const;

export const modules = {
  imports: {
    label: { de: 'Auftragsimport', en: 'Order import' },
    description: {
      de: 'Aufträge aus PDF, Foto, E-Mail, Tabelle, GAEB und XML übernehmen.',
      en: 'Orders from a PDF, a photo, an e-mail, a spreadsheet, GAEB or XML.',
    },
  },
};
