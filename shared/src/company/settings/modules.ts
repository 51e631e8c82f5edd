import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { Module } from '../../base/rights';

export interface OfferedModule {
  readonly module: Module;
  readonly label: Phrase;
  readonly description: Phrase;
}

/** The modules that have features behind them, and so a switch in the administration. */
export const offeredModules: readonly OfferedModule[] = [
  {
    module: 'imports',
    label: { de: 'Auftragsimport', en: 'Order import' },
    description: {
      de: 'Aufträge aus PDF, Foto, E-Mail, Tabelle, GAEB und XML übernehmen.',
      en: 'Orders from a PDF, a photo, an e-mail, a spreadsheet, GAEB or XML.',
    },
  },
  {
    module: 'reports',
    label: { de: 'Berichte', en: 'Reports' },
    description: {
      de: 'Tages- und Abschlussberichte mit Unterschrift und PDF.',
      en: 'Daily and completion reports, with signature and PDF.',
    },
  },
  {
    module: 'billing',
    label: { de: 'Abrechnung', en: 'Billing' },
    description: {
      de: 'Abschläge, Rechnungen, Zahlungen und der Export für DATEV.',
      en: 'Instalments, invoices, payments and the export for DATEV.',
    },
  },
  {
    module: 'policies',
    label: { de: 'Sicherheitsrichtlinien', en: 'Security policies' },
    description: {
      de: 'Ein Handbuch zur Informationssicherheit, wie Kunden aus der Automobilindustrie es verlangen.',
      en: 'An information security handbook, as customers in the automotive industry ask for.',
    },
  },
];
