export const rights = {
  'billing.write': {
    label: { de: 'Abrechnen', en: 'Bill' },
    note: {
      de: 'Zeigt alle Abrechnungen und Rechnungen, mit Empfängern und abgerechneter Arbeit.',
      en: 'Shows all billing records and invoices, with their recipients and the work billed.',
    },
    includes: ['prices.read', 'people.readGrades', 'company.readBank'],
    presets: ['office'],
  },
} as const;

export const modules = {
  billing: {
    label: { de: 'Abrechnung', en: 'Billing' },
    description: {
      de: 'Abschläge, Rechnungen, Zahlungen und der Export für DATEV.',
      en: 'Instalments, invoices, payments and the export for DATEV.',
    },
  },
};
