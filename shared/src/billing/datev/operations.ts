import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation, type Tx } from '../../base/define-operation';
import { Day, Id, Ids } from '../../base/values';
import type { BillingSettings } from '../records';
import { onlineInBilling, readSettings } from '../settings';
import { readBooks } from './books';
import { datevFile } from './file';
import { type Bookable, follows, inPeriod, ledgerOf, planExport } from './plan';
import type { Entry } from './records';
import type { DatevSettings } from './rows';
import { waitingEntries } from './waiting';

/** DATEV takes 99,999, but a device has to be able to hand an export back as one entry of the journal. */
const MAX_ROWS = 5000;

const phrases = {
  unset: {
    de: 'Bitte tragen Sie zuerst Berater- und Mandantennummer in den Einstellungen der Abrechnung ein.',
    en: 'Please enter the consultant and client numbers in the billing settings first.',
  },
  tooMany: {
    de: 'Ein DATEV-Export fasst höchstens {most} Buchungen. Bitte wählen Sie einen kürzeren Zeitraum.',
    en: 'A DATEV export holds at most {most} bookings. Please choose a shorter period.',
  },
  notWaiting: {
    de: 'Zu diesem Beleg wartet nichts auf den DATEV-Export.',
    en: 'Nothing of this document is waiting for the DATEV export.',
  },
} satisfies Record<string, Phrase>;

function datevSettingsOf(settings: BillingSettings): DatevSettings {
  const { datevConsultant: consultantNumber, datevClient: clientNumber } = settings;
  if (!consultantNumber || !clientNumber)
    throw new Refusal('blocked', phrases.unset, { reason: 'datev_settings' });
  const { datevChart: chart, datevFirstMonth: firstMonth, datevAccountLength: accountLength } = settings;
  return { chart, consultantNumber, clientNumber, firstMonth, accountLength };
}

async function saveDebtors(tx: Tx, { debtors }: Bookable): Promise<void> {
  for (const [id, debtorNumber] of debtors) {
    if (await tx.datevDebtors.get(id)) await tx.datevDebtors.update(id, { debtorNumber });
    else await tx.datevDebtors.create({ id, debtorNumber });
  }
}

/** Takes the documents, and the payments on instalments, of these days that no export has had yet. */
export const createDatevExport = defineOperation({
  type: 'datevExport.create',
  label: { de: 'Für DATEV exportiert', en: 'Exported for DATEV' },
  ...onlineInBilling,
  onStale: 'append',
  subject: 'datevExports',
  payload: v.object({
    id: Id,
    firstDay: v.nullish(Day),
    lastDay: v.nullish(Day),
    /** Documents of these days that are booked by hand. They are noted as such, and wait no longer. */
    exceptIds: v.optional(Ids, []),
  }),
  fieldLabels: { exceptIds: { de: 'Ohne diese Einträge', en: 'Without these entries' } },
  async apply(tx, { id, exceptIds, ...period }, { actor, now }) {
    const billingSettings = await readSettings(tx);
    const settings = datevSettingsOf(billingSettings);
    const books = await readBooks(tx);
    const waiting = inPeriod(await waitingEntries(tx, books), period);
    const planned = await planExport(tx, books, waiting, ledgerOf(billingSettings), exceptIds);
    for (const each of planned) if (each.state === 'refused') throw each.refusal;
    const bookable = planned.filter((each) => each.state === 'bookable');
    const rows = bookable.flatMap((each) => each.rows);
    if (rows.length > MAX_ROWS)
      throw new Refusal('payload_too_large', fill(phrases.tooMany, { most: MAX_ROWS }));
    // Writing the file refuses what cannot be booked, so nothing counts as exported that is in no file.
    datevFile(rows, settings, now);

    for (const { entry, state } of planned) {
      if (state === 'manual') await tx.datevManualEntries.create(entry);
      else if (entry.kind === 'document') await tx.invoiceDocuments.derive(entry.id, { datevExportId: id });
    }
    await tx.datevBookings.createAll(
      bookable.map((each, ordinal) => ({ ...each.entry, datevExportId: id, ordinal, rows: each.rows })),
    );
    for (const each of bookable) await saveDebtors(tx, each);
    const count = (kind: Entry['kind']): number => bookable.filter(({ entry }) => entry.kind === kind).length;
    await tx.datevExports.create({
      id,
      createdAt: now,
      createdBy: actor.id,
      firstDay: rows[0]?.day ?? '',
      lastDay: rows.at(-1)?.day ?? '',
      documentCount: count('document'),
      paymentCount: count('payment'),
      settings,
    });
  },
});

const onDocument = {
  ...onlineInBilling,
  onStale: 'append',
  subject: 'invoiceDocuments',
  payload: v.object({ id: Id }),
} as const;

/** Leaves a document, or the waiting payments on an instalment, to be booked by hand. Later entries follow. */
export const leaveToBookByHand = defineOperation({
  type: 'datevExport.leaveOut',
  label: { de: 'Zum Buchen von Hand vermerkt', en: 'Left to be booked by hand' },
  ...onDocument,
  async apply(tx, { id }) {
    await tx.invoiceDocuments.require(id);
    const books = await readBooks(tx);
    const waiting = await waitingEntries(tx, books);
    const named = waiting.find(({ documentId }) => documentId === id);
    if (!named) throw new Refusal('blocked', phrases.notWaiting, { reason: 'not_waiting' });
    await tx.datevManualEntries.createAll(waiting.filter((entry) => follows(books, entry, named)));
  },
});

/** All entries of its invoice wait again, since one that stayed would take the later ones along. */
export const putBackForExport = defineOperation({
  type: 'datevExport.putBack',
  label: { de: 'Wieder für den DATEV-Export vorgesehen', en: 'Put back for the DATEV export' },
  ...onDocument,
  async apply(tx, { id }) {
    const { invoiceId } = await tx.invoiceDocuments.require(id);
    for (const entry of await tx.datevManualEntries.list('invoiceId', invoiceId))
      await tx.datevManualEntries.remove(entry.id);
  },
});

export const datevOperations = [createDatevExport, leaveToBookByHand, putBackForExport];
