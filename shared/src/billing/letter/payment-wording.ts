import { type Locale, type Phrase, say } from '@kladde/sync-protocol/phrase';
import { formatCents, formatDay } from '../../base/language/format';
import { addDays } from '../../base/language/zoned';
import { nonEmpty } from '../../base/pdf/text-table';
import type { InvoiceContent, Prepaid } from '../content/content';
import { originalKindOf } from '../content/follow-ups';
import { type InvoiceTotals, percentOf } from '../content/totals';
import { formatPercent } from './wording';

const phrases = {
  pay: {
    de: 'Bitte zahlen Sie {amount} ohne Abzug bis zum {day}.',
    en: 'Please pay {amount} in full by {day}.',
  },
  payOrLess: { de: 'Bitte zahlen Sie {amount} bis zum {day}.', en: 'Please pay {amount} by {day}.' },
  cashDiscount: {
    de: 'Bei Zahlung bis zum {day} gewähren wir {percent} Skonto ({discount}); Sie zahlen dann {amount}.',
    en: 'If you pay by {day}, we grant a cash discount of {percent} ({discount}); you then pay {amount}.',
  },
  nothing: { de: 'Es ist nichts zu zahlen.', en: 'There is nothing to pay.' },
  nothingYet: { de: 'Zurzeit ist nichts zu zahlen.', en: 'There is nothing to pay for now.' },
  refund: {
    de: 'Ihr Guthaben von {amount} erstatten wir Ihnen.',
    en: 'We will refund your credit of {amount}.',
  },
  cancelled: {
    de: 'Auf die stornierte Rechnung ist nichts mehr zu zahlen. Bereits gezahlte Beträge werden erstattet oder verrechnet.',
    en: 'Nothing more is payable on the cancelled invoice. Amounts already paid will be refunded or offset.',
  },
  credited: {
    de: 'Unsere Forderung aus {number} sinkt um {amount}.',
    en: 'Our claim from {number} is reduced by {amount}.',
  },
  surplus: {
    de: 'Falls Sie schon mehr gezahlt haben, als danach bleibt, ist der Unterschied Ihr Guthaben.',
    en: 'If you have already paid more than what remains, the difference stands to your credit.',
  },
  creditCancelled: {
    de: 'Die Minderung um {amount} entfällt. Auf diesen Beleg ist nichts gesondert zu zahlen; es gilt die Rechnung, auf die sich die Minderung bezog.',
    en: 'The reduction of {amount} no longer applies. Nothing is to be paid separately on this document; the invoice that was reduced decides what you owe.',
  },
  retention: {
    de: 'Vereinbart ist ein Sicherheitseinbehalt von {percent} des Gesamtbetrags.',
    en: 'A retention of {percent} of the total is agreed.',
  },
  retainedUntilDay: {
    de: 'Die einbehaltenen {amount} sind am {day} fällig.',
    en: 'The retained {amount} is due on {day}.',
  },
  retainedUntilFinal: {
    de: 'Die einbehaltenen {amount} sind mit der Schlussrechnung fällig.',
    en: 'The retained {amount} is due with the final invoice.',
  },
  retainedAsAgreed: {
    de: 'Die einbehaltenen {amount} sind fällig, sobald die Sicherheit freizugeben ist.',
    en: 'The retained {amount} is due once the security is to be released.',
  },
} satisfies Record<string, Phrase>;

const prepaidNames = {
  payment: { de: 'Zahlung vom {day}', en: 'Payment of {day}' },
  refund: { de: 'Erstattung vom {day}', en: 'Refund of {day}' },
  cashDiscount: { de: 'Skonto vom {day}', en: 'Cash discount of {day}' },
  credit: { de: 'Gutschrift vom {day}', en: 'Credit note of {day}' },
  final: { de: 'In der Schlussrechnung vom {day}', en: 'On the final invoice of {day}' },
} satisfies Record<Prepaid['kind'] | 'refund', Phrase>;

export function prepaidName({ kind, cents, day, number }: Prepaid, locale: Locale): string {
  const name = prepaidNames[kind === 'payment' && cents < 0 ? 'refund' : kind];
  return nonEmpty([say(name, locale, { day: formatDay(day, locale) }), number && `(${number})`]).join(' ');
}

export function asksForPayment({ kind }: InvoiceContent, { dueCents }: InvoiceTotals): boolean {
  return kind !== 'sheet' && kind !== 'cancellation' && kind !== 'credit' && dueCents > 0;
}

/** What is to be paid by the due date, before any cash discount. */
export function dueNowCents({ dueCents, retainedCents }: InvoiceTotals): number {
  return dueCents - retainedCents;
}

export function retentionSentence(content: InvoiceContent, { retainedCents }: InvoiceTotals): string | null {
  const { locale, terms } = content;
  if (!terms?.retention || retainedCents === 0) return null;
  const { percent, until } = terms.retention;
  const withNoDay =
    originalKindOf(content) === 'instalment' ? phrases.retainedUntilFinal : phrases.retainedAsAgreed;
  const values = {
    percent: formatPercent(percent, locale),
    amount: formatCents(retainedCents, locale),
    day: until ? formatDay(until, locale) : '',
  };
  return [phrases.retention, until ? phrases.retainedUntilDay : withNoDay]
    .map((phrase) => say(phrase, locale, values))
    .join(' ');
}

function request({ locale, terms, issuedOn }: InvoiceContent, cents: number): string[] {
  const dueOn = terms?.dueOn ?? issuedOn;
  const asked = { amount: formatCents(cents, locale), day: formatDay(dueOn, locale) };
  const discount = percentOf(cents, terms?.cashDiscount?.percent ?? '0');
  if (!terms?.cashDiscount || discount === 0) return [say(phrases.pay, locale, asked)];
  const lastDay = addDays(issuedOn, terms.cashDiscount.days);
  const offer = say(phrases.cashDiscount, locale, {
    day: formatDay(lastDay, locale),
    percent: formatPercent(terms.cashDiscount.percent, locale),
    discount: formatCents(discount, locale),
    amount: formatCents(cents - discount, locale),
  });
  // "In full" would contradict a cash discount that lasts for the whole term.
  return [say(lastDay < dueOn ? phrases.pay : phrases.payOrLess, locale, asked), offer];
}

export function paymentSentences(content: InvoiceContent, totals: InvoiceTotals): string[] {
  const { kind, locale, preceding } = content;
  const { dueCents } = totals;
  const amount = formatCents(Math.abs(dueCents), locale);
  if (kind === 'sheet') return [];
  if (kind === 'credit') {
    return [
      say(phrases.credited, locale, { number: preceding?.number ?? '', amount }),
      phrases.surplus[locale],
    ];
  }
  if (kind === 'cancellation') {
    return [
      say(preceding?.kind === 'credit' ? phrases.creditCancelled : phrases.cancelled, locale, { amount }),
    ];
  }
  if (dueCents < 0) return [say(phrases.refund, locale, { amount })];
  if (dueCents === 0) return [phrases.nothing[locale]];
  const now = dueNowCents(totals);
  return nonEmpty([
    ...(now > 0 ? request(content, now) : [phrases.nothingYet[locale]]),
    retentionSentence(content, totals),
  ]);
}
