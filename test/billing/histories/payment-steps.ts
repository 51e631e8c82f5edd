import { to } from '../../support/memory-business';
import { scaled, total } from './cents';
import { creditOn, obstaclesToPlace, openOn, paidOn, partsOf, place } from './ledger-money';

export const dayOf = (count) => new Date(Date.UTC(2026, 2, 10 + count)).toISOString().slice(0, 10);

const recentDay = ({ dice, ledger }) => dayOf(ledger.day - dice.pick([0, 0, 1, 4]));
const amountOf = (parts) => total(parts, ({ cents }) => cents);
const allocationOf = ({ invoice, cents, discount }) => ({
  invoiceId: invoice.id,
  amountCents: cents,
  cashDiscountCents: discount,
});

/** Mostly those that ask for money, and now and then any other. */
const payable = ({ dice, ledger }) =>
  dice.shuffled(ledger.invoices.filter((invoice) => openOn(invoice) > 0 || dice.chance(0.08)));

/** All that is open, that less a cash discount, a part of it, or too much. */
function partFor({ dice }, invoice) {
  const open = Math.max(openOn(invoice), 100);
  const discount = scaled(open, 2 + dice.below(2), 100);
  return dice.pick([
    { invoice, cents: open, discount: 0 },
    { invoice, cents: open - discount, discount },
    { invoice, cents: 1 + dice.below(open), discount: 0 },
    { invoice, cents: open + dice.below(20_000), discount: dice.chance(0.1) ? discount : 0 },
  ]);
}

function recording(history, parts) {
  const { dice, ledger } = history;
  const payment = { id: dice.id(), day: recentDay(history), cents: amountOf(parts) };
  const allocations = parts.map(allocationOf);
  const target = parts.length === 1 ? allocations[0] : { amountCents: payment.cents, allocations };
  return {
    type: 'payment.record',
    payload: { id: payment.id, paidOn: payment.day, ...target },
    obstacles: obstaclesToPlace(ledger, payment, parts),
    effect() {
      ledger.payments.push(payment);
      place(ledger, payment, parts);
    },
  };
}

function changing({ ledger }, payment, parts, day = payment.day) {
  return {
    obstacles: obstaclesToPlace(ledger, payment, parts, day !== payment.day),
    effect() {
      Object.assign(payment, { day, cents: amountOf(parts) });
      place(ledger, payment, parts);
    },
  };
}

export const paymentSteps = {
  pay(history) {
    const [invoice] = payable(history);
    return invoice && recording(history, [partFor(history, invoice)]);
  },
  'pay several'(history) {
    const parts = payable(history).map((invoice) => partFor(history, invoice));
    return parts.length > 1 && recording(history, parts);
  },
  refund(history) {
    const { dice, ledger } = history;
    const invoice = dice.pick(ledger.invoices.filter((each) => openOn(each) < 0 || paidOn(each) > 0));
    if (!invoice) return;
    const most = Math.max(creditOn(invoice), -openOn(invoice)) || paidOn(invoice);
    const cents = dice.pick([most, most, 1 + dice.below(most), 1 + dice.below(most), most + 1]);
    return recording(history, [{ invoice, cents: -cents, discount: 0 }]);
  },
  'move a payment'(history) {
    const { dice, ledger } = history;
    const payment = dice.pick(ledger.payments.filter(({ cents }) => cents > 1));
    const [first, second] = dice.shuffled(ledger.invoices.filter(({ isLive }) => isLive || dice.chance(0.2)));
    if (!payment || !first) return;
    const rest = second && dice.chance(0.5) ? 1 + dice.below(payment.cents - 1) : 0;
    const parts = [
      { invoice: first, cents: payment.cents - rest, discount: 0 },
      { invoice: second, cents: rest, discount: 0 },
    ].filter(({ cents }) => cents > 0);
    const payload = { id: payment.id, allocations: parts.map(allocationOf) };
    return { type: 'payment.allocate', payload, ...changing(history, payment, parts) };
  },
  'correct an amount'(history) {
    const { dice, ledger } = history;
    const payment = dice.pick(ledger.payments.filter(({ cents }) => cents !== 0));
    if (!payment) return;
    const [part, another] = partsOf(ledger, payment);
    const cents = Math.sign(payment.cents) * (1 + dice.below(Math.abs(payment.cents) * 1.3));
    if (cents === payment.cents) return;
    const payload = { id: payment.id, changes: to({ amountCents: cents }) };
    const outcome = another
      ? { obstacles: ['split over several'] }
      : changing(history, payment, [{ ...part, cents }]);
    return { type: 'payment.update', payload, ...outcome };
  },
  'correct a date'(history) {
    const { dice, ledger } = history;
    const [payment, day] = [dice.pick(ledger.payments), recentDay(history)];
    if (!payment || day === payment.day) return;
    const payload = { id: payment.id, changes: to({ paidOn: day }) };
    return { type: 'payment.update', payload, ...changing(history, payment, partsOf(ledger, payment), day) };
  },
  'remove a payment'({ dice, ledger }) {
    const payment = dice.pick(ledger.payments);
    if (!payment) return;
    return {
      type: 'payment.remove',
      payload: { id: payment.id },
      obstacles: obstaclesToPlace(ledger, payment, []),
      effect() {
        place(ledger, payment, []);
        ledger.payments.splice(ledger.payments.indexOf(payment), 1);
      },
    };
  },
};
