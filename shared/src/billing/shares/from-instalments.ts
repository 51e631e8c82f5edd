import { type Phrase, say } from '@kladde/sync-protocol/phrase';
import { formatPercent } from '../letter/wording';
import type { BillingRecord } from '../records';
import { reservesItsWork } from '../work/unbilled';
import { discountLines } from './discounts';
import { eurosOf } from './instalments';
import { lineKey } from './lines';
import type { BillingRows } from './rows';
import { isBilledLine, type RecordShare, type ShareLine } from './share';

// An instalment is an advance on the order. What the office adds to it or takes off it changes the price of the job,
// and so stands on the final record as well.

const phrases = {
  from: { de: 'Aus dem Abschlag „{title}“', en: 'From the instalment “{title}”' },
  discount: {
    de: 'Nachlass von {percent} auf den Abschlag „{title}“',
    en: 'Discount of {percent} on the instalment “{title}”',
  },
  waived: { de: 'Ohne Berechnung: Abschlag „{title}“', en: 'No charge: instalment “{title}”' },
} satisfies Record<string, Phrase>;

/** The instalments that were billed along with a final invoice, and cancelled with it. Their edits still hold. */
export function cancelledAlong({ records, invoices }: BillingRows): RecordShare[] {
  const finals = invoices.filter(({ kind, status }) => kind !== 'instalment' && status === 'cancelled');
  return records
    .filter((record) => record.kind === 'instalment' && reservesItsWork(record))
    .filter(({ invoiceId }) => finals.some(({ id }) => id === invoiceId))
    .flatMap((record) => (record.frozen ? [{ record, share: record.frozen }] : []));
}

/** The lines that a final record takes over from one instalment. */
export function linesFromInstalment(
  { company: { locale } }: BillingRows,
  final: BillingRecord,
  { record, share }: RecordShare,
): ShareLine[] {
  const title = record.title ?? '';
  // The milestone stays the same when its instalment is billed again, and so do the final record's edits.
  const source = record.milestoneId ?? record.id;
  const lines = share.lines.filter(isBilledLine);
  const carried = ({ key, waivedCents: _, ...line }: ShareLine, fields: Partial<ShareLine>): ShareLine => ({
    ...line,
    key: lineKey('carried', `${source} ${key}`),
    origin: 'carried',
    ...fields,
  });
  const extra = lines
    .filter(({ origin }) => origin === 'added' || (origin === 'surcharge' && !final.surchargePercent))
    .map((line) => carried(line, { longText: say(phrases.from, locale, { title }) }));
  const waived = lines.flatMap((line) =>
    line.waivedCents
      ? carried(line, {
          description: say(phrases.waived, locale, { title }),
          longText: null,
          quantity: '1',
          unitPrice: eurosOf(0 - line.waivedCents),
          noCharge: false,
        })
      : [],
  );
  const discounts = share.adjustments.flatMap(({ percent }) => {
    const description = say(phrases.discount, locale, { title, percent: formatPercent(percent, locale) });
    return discountLines(source, description, percent, lines).map((line) =>
      carried(line, { origin: 'reduction' }),
    );
  });
  return final.warranty ? extra : [...extra, ...waived, ...discounts];
}
