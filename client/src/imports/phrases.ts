import type { DocumentFormat } from '@kladde/shared/imports/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';

export const importWords = {
  imports: { de: 'Auftragsimport', en: 'Order import' },
  original: { de: 'Original', en: 'Original' },
  reprocess: { de: 'Erneut lesen', en: 'Read again' },
  openOrder: { de: 'Auftrag öffnen', en: 'Open the order' },
  check: { de: 'Bitte prüfen', en: 'Please check' },
} satisfies Record<string, Phrase>;

export const toCheck = {
  one: { de: '1 Angabe zu prüfen', en: '1 field to check' },
  other: { de: '{count} Angaben zu prüfen', en: '{count} fields to check' },
};

const alike = (name: string): Phrase => ({ de: name, en: name });

export const formatLabels: Record<DocumentFormat, Phrase> = {
  orderX: alike('Order-X'),
  ubl: alike('UBL'),
  cii: alike('CII'),
  gaeb: alike('GAEB DA XML'),
  gaeb90: alike('GAEB 90'),
  pdf: alike('PDF'),
  text: alike('Text'),
  table: { de: 'Tabelle', en: 'Spreadsheet' },
  mail: { de: 'E-Mail', en: 'E-mail' },
  picture: { de: 'Foto oder Scan', en: 'Photo or scan' },
};
