import type { FieldLabels } from '@kladde/sync-protocol/labels';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { Customer } from './records';

export const customerKindLabels: Record<Customer['kind'], Phrase> = {
  private: { de: 'Privat', en: 'Private' },
  business: { de: 'Firma', en: 'Business' },
  public: { de: 'Öffentlich', en: 'Public body' },
};

export const invoiceFormatLabels = {
  zugferd: { de: 'ZUGFeRD', en: 'ZUGFeRD' },
  xrechnung: { de: 'XRechnung', en: 'XRechnung' },
} satisfies Record<string, Phrase>;

export const customerLabels = {
  kind: { values: customerKindLabels },
  vatId: { de: 'USt-IdNr.', en: 'VAT ID' },
  constructionCertificateUntil: { de: 'Bauleister-Nachweis bis', en: 'Construction certificate until' },
  debtorNumber: { de: 'Debitorennummer', en: 'Debtor number' },
  paymentDays: { de: 'Zahlungsziel in Tagen', en: 'Days to pay' },
  invoiceEmail: { de: 'E-Mail für Rechnungen', en: 'E-mail for invoices' },
  invoiceFormat: { de: 'Rechnungsformat', en: 'Invoice format', values: invoiceFormatLabels },
  leitwegId: { de: 'Leitweg-ID', en: 'Leitweg ID' },
  provisional: { de: 'Vorläufig', en: 'Provisional' },
  mergedIntoId: { de: 'Zusammengeführt mit', en: 'Merged into' },
} satisfies FieldLabels;

/** For any record that says for whom and where work is done. */
export const placeLabels = {
  unitId: { de: 'Wohnung oder Bereich', en: 'Flat or area' },
  accessNotes: { de: 'Hinweise zum Zugang', en: 'Access notes' },
  onSiteContact: { de: 'Kontakt vor Ort', en: 'On-site contact' },
  invoiceRecipient: { de: 'Rechnungsempfänger', en: 'Invoice recipient' },
  careOf: { de: 'c/o', en: 'Care of' },
} satisfies FieldLabels;

export const contactLabels = { role: { de: 'Funktion', en: 'Role' } } satisfies FieldLabels;
