import { Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation } from '../../define-operation';
import type { InvoiceContent } from '../../invoices/content';
import { datevFile } from '../../invoices/datev-file';
import { type DatevSettings, datevRows } from '../../invoices/datev-rows';
import { Day, Id, Ids } from '../../values';
import type { BillingSettings, InvoiceDocument } from '../records';
import { inBilling, readSettings } from '../settings';

const unset = {
  de: 'Bitte tragen Sie zuerst Berater- und Mandantennummer in den Einstellungen der Abrechnung ein.',
  en: 'Please enter the consultant and client numbers in the billing settings first.',
};

function datevSettingsOf(settings: BillingSettings): DatevSettings {
  const { datevConsultant: consultantNumber, datevClient: clientNumber } = settings;
  if (!consultantNumber || !clientNumber) throw new Refusal('blocked', unset, { reason: 'datev_settings' });
  const { datevChart: chart, datevFirstMonth: firstMonth, datevAccountLength: accountLength } = settings;
  return { chart, consultantNumber, clientNumber, firstMonth, accountLength };
}

/** A billing sheet is booked from the program that wrote its invoice. */
export function awaitsExport({ kind, datevExportId }: InvoiceDocument): boolean {
  return kind !== 'sheet' && datevExportId === null;
}

export function inOrderOfIssue(documents: readonly InvoiceDocument[]): InvoiceDocument[] {
  return documents.toSorted(
    (a, b) =>
      a.issuedOn.localeCompare(b.issuedOn) || a.ordinal - b.ordinal || a.number.localeCompare(b.number),
  );
}

/** The refusal names the document, so that the export can be made without it. */
function requireBookable({ id }: InvoiceDocument, content: InvoiceContent, settings: DatevSettings): void {
  try {
    datevRows([content], settings);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, error.phrase, { ...Object(error.details), documentId: id });
  }
}

/** Takes the documents of these days that no export has had yet. */
export const createDatevExport = defineOperation({
  type: 'datevExport.create',
  label: { de: 'Für DATEV exportiert', en: 'Exported for DATEV' },
  ...inBilling,
  reach: 'online',
  onStale: 'append',
  subject: 'datevExports',
  payload: v.object({
    id: Id,
    firstDay: v.nullish(Day),
    lastDay: v.nullish(Day),
    /** Documents that DATEV cannot take, and that are booked by hand. */
    exceptIds: v.optional(Ids, []),
  }),
  async apply(tx, { id, firstDay, lastDay, exceptIds }, { actor, now }) {
    const settings = datevSettingsOf(await readSettings(tx));
    const waiting = (await tx.invoiceDocuments.all()).filter(
      (document) => awaitsExport(document) && !exceptIds.includes(document.id),
    );
    const documents = inOrderOfIssue(waiting).filter(
      ({ issuedOn }) => issuedOn >= (firstDay ?? issuedOn) && issuedOn <= (lastDay ?? issuedOn),
    );
    const contents: InvoiceContent[] = [];
    for (const document of documents) {
      const { content } = await tx.invoiceOriginals.require(document.id);
      requireBookable(document, content, settings);
      contents.push(content);
      await tx.invoiceDocuments.derive(document.id, { datevExportId: id });
    }
    // It refuses what cannot be booked, so nothing counts as exported that is in no file.
    datevFile(contents, settings, now);
    await tx.datevExports.create({
      id,
      createdAt: now,
      createdBy: actor.id,
      firstDay: documents[0]?.issuedOn ?? '',
      lastDay: documents.at(-1)?.issuedOn ?? '',
      documentCount: documents.length,
      settings,
    });
  },
});

export const datevOperations = [createDatevExport];
