import { exportedRows } from '@kladde/shared/billing/datev/exported';
import { allRates, byRate, spread, total, withVat } from './cents';
import { same } from './checks';
import { discountOn, grossOf, liveNotes, paidOn } from './ledger-money';
import { dayOf } from './payment-steps';

export const DEBTORS = ['10400', '10500'];
const accounts = { revenue: { 19: '8400', 7: '8300' }, instalments: { 19: '1718', 7: '1711' } };

/** What an invoice leaves in the books. Money on an instalment over nothing has no rate, and is not booked. */
function booksOf(invoice) {
  const nothing = byRate(() => 0);
  const gross = withVat(invoice.net);
  if (invoice.kind !== 'instalment') {
    const revenue = byRate(
      (rate) => gross[rate] - total(liveNotes(invoice), ({ net }) => withVat(net)[rate]),
    );
    return { revenue, instalments: nothing, debtor: allRates(revenue) - invoice.received };
  }
  if (invoice.settledBy)
    return { revenue: nothing, instalments: nothing, debtor: paidOn(invoice) + discountOn(invoice) };
  const instalments = grossOf(invoice) === 0 ? nothing : spread(paidOn(invoice), gross);
  return { revenue: nothing, instalments, debtor: allRates(instalments) };
}

function checkBooks({ ledger, datevRows }) {
  const live = ledger.invoices.filter(({ isLive }) => isLive).map((each) => ({ ...each, ...booksOf(each) }));
  const booked = (field, value) => total(datevRows, (row) => (row[field] === value ? row.cents : 0));
  for (const side of ['revenue', 'instalments']) {
    const expected = byRate((rate) => total(live, (invoice) => invoice[side][rate]));
    same(
      `DATEV's accounts of ${side} differ.`,
      byRate((rate) => booked('account', accounts[side][rate])),
      expected,
    );
  }
  same(
    "DATEV's debtors differ.",
    DEBTORS.map((debtor) => booked('debtor', debtor)),
    ledger.customerIds.map((id) => total(live, ({ payer, debtor }) => (payer === id ? debtor : 0))),
  );
}

/** Exports what is waiting, all of it or up to a day. Gives whether there was anything. */
export async function exportForDatev(history, lastDay = null) {
  const { tx, run, dice, log, datevRows } = history;
  const id = dice.id();
  log.push(['datevExport.create', { lastDay }]);
  const isMade = await run('datevExport.create', { id, lastDay }).then(
    () => true,
    // Whether this was true shows in the books, at the latest with the last export.
    (error) => (error.details?.reason === 'nothing_to_book' ? false : Promise.reject(error)),
  );
  if (isMade) datevRows.push(...(await exportedRows(tx, id)));
  if (lastDay === null) checkBooks(history);
  return isMade;
}

export const datevSteps = {
  'export all': (history) => exportForDatev(history),
  'export up to a day': (history) =>
    exportForDatev(history, dayOf(history.ledger.day - 1 - history.dice.below(3))),
};
