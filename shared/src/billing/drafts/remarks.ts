import { fillEach, type Locale, type Phrase, say } from '@kladde/sync-protocol/phrase';
import Big from 'big.js';
import { formatCents, formatDay, formatQuantity } from '../../base/language/format';
import { unpaidCents } from '../account/balance';
import { type Billable, retentionOf, settledBy, termsOf } from '../content/from-records';
import { taxCategoryLabels } from '../content/phrases';
import { invoiceLineCents, lacksLabourShare } from '../content/totals';
import { lineKey } from '../shares/lines';
import type { ShareLine } from '../shares/share';
import { recordedWork } from '../work/recorded-work';
import { unbilledOf } from '../work/unbilled';
import { reportedUnused } from '../work/unused-material';

const MAX_QUOTED = 80;

export const remarkKinds = [
  'unused',
  'uncharged',
  'excess',
  'outdated',
  'running',
  'surcharge',
  'cashDiscount',
  'taxCase',
  'retention',
] as const;
type RemarkKind = (typeof remarkKinds)[number];

/** What the office should know before it issues a draft. A remark never blocks issuing. */
export interface Remark {
  readonly kind: RemarkKind;
  readonly message: Phrase;
  readonly lineKey: string | null;
  /** The quantity that the line has once the remark is applied. */
  readonly quantity: string | null;
  /** What that would add, before any discount or surcharge. Null if it is not known. */
  readonly netCents: number | null;
}

const phrases = {
  unused: {
    de: '„{line}“: {difference} nicht verbraucht und nicht berechnet{amount}. Grund: {reason}',
    en: '“{line}”: {difference} not used and not charged{amount}. Reason: {reason}',
  },
  uncharged: {
    de: '„{line}“: {difference} erfasst, aber nicht berechnet{amount}.',
    en: '“{line}”: {difference} recorded, but not charged{amount}.',
  },
  excess: {
    de: '„{line}“: {difference} mehr verbraucht als beauftragt und nicht berechnet{amount}.',
    en: '“{line}”: {difference} more used than ordered, and not charged{amount}.',
  },
  outdated: {
    de: '„{line}“: {billed} eingegeben, aber nach dem seither Erfassten wären es {wanted}{amount}.',
    en: '“{line}”: {billed} typed, but what has been recorded since makes it {wanted}{amount}.',
  },
  running: {
    de: 'Die Uhr von {name} läuft noch. Diese Zeit fehlt in der Abrechnung.',
    en: 'The timer of {name} is still running. That time is missing from the record.',
  },
  surcharge: {
    de: 'Auf „{line}“ wird kein Zuschlag berechnet, weil der Anteil der Arbeitskosten fehlt.',
    en: '“{line}” bears no surcharge, since its labour share is not known.',
  },
  cashDiscount: {
    de: 'Das Skonto entfällt: Das Zahlungsziel des Empfängers ist kürzer als die {days} Tage der Skontofrist.',
    en: 'The cash discount is left out: the recipient’s term is shorter than its {days} days.',
  },
  taxCase: {
    de: 'Hier wird Umsatzsteuer berechnet, im Abschlag {number} aber nicht: {name}.',
    en: 'This charges VAT, but instalment {number} does not: {name}.',
  },
  retention: {
    de: 'Der Einbehalt aus dem Abschlag {number} ist erst am {day} fällig. Diese Rechnung hat keinen und fordert ihn schon jetzt.',
    en: 'The retention of instalment {number} is not due until {day}. This invoice has none, and asks for it now.',
  },
} satisfies Record<RemarkKind, Phrase>;

const net: Phrase = { de: ' ({amount} netto)', en: ' ({amount} net)' };

function remarkOf(kind: RemarkKind, values: (locale: Locale) => Record<string, string | number>): Remark {
  return { kind, message: fillEach(phrases[kind], values), lineKey: null, quantity: null, netCents: null };
}

function nameOf({ description }: ShareLine): string {
  return description.slice(0, MAX_QUOTED);
}

function onQuantity(kind: RemarkKind, line: ShareLine, quantity: string, reason = ''): Remark {
  const cents = invoiceLineCents({ ...line, quantity });
  const netCents = cents === null ? null : cents - (line.netCents ?? 0);
  const remark = remarkOf(kind, (locale) => ({
    line: nameOf(line),
    billed: formatQuantity(line.quantity, locale, line.unit),
    wanted: formatQuantity(quantity, locale, line.unit),
    difference: formatQuantity(new Big(quantity).minus(line.quantity).toFixed(), locale, line.unit),
    amount: netCents ? say(net, locale, { amount: formatCents(netCents, locale) }) : '',
    reason,
  }));
  return { ...remark, lineKey: line.key, quantity, netCents };
}

/** A typed quantity other than 0 counts as intended and gets no remark, until more work is recorded. */
function onLines({ rows, record, share }: Billable): Remark[] {
  const recorded = recordedWork(rows, record, unbilledOf(rows));
  const reasons = new Map(
    [...reportedUnused(rows)].map(([id, { reason }]) => [lineKey('position', id), reason ?? '']),
  );
  const typed = new Set(
    rows.lines.filter((edit) => edit.billingRecordId === record.id && edit.quantity).map(({ key }) => key),
  );
  return share.lines.flatMap((line): Remark[] => {
    const work = recorded.get(line.key);
    if (!work || line.noCharge) return [];
    const billed = new Big(line.quantity);
    const isMeant = typed.has(line.key) && !billed.eq(0);
    if (line.outdated && !billed.eq(work.quantity)) return [onQuantity('outdated', line, work.quantity)];
    if (work.isFlatRate) return [];
    if (billed.lt(work.quantity) && !isMeant && line.recordedQuantity !== null)
      return [onQuantity(work.isExcess && !billed.eq(0) ? 'excess' : 'uncharged', line, work.quantity)];
    const reason = reasons.get(line.key);
    const ordered = line.orderedQuantity ?? '0';
    return reason !== undefined && billed.eq(work.quantity) && billed.lt(ordered)
      ? [onQuantity('unused', line, ordered, reason)]
      : [];
  });
}

function onTimers({ rows: { timeEntries, users }, record }: Billable): Remark[] {
  const running = timeEntries.filter(({ endedAt, kind }) => endedAt === null && kind !== 'pause');
  return users
    .filter(({ id }) => !record.warranty && running.some(({ userId }) => userId === id))
    .map(({ name }) => remarkOf('running', () => ({ name })));
}

function onSurcharge({ record, share }: Billable): Remark[] {
  if ((record.surchargePercent ?? '0') === '0') return [];
  return share.lines
    .filter((line) => lacksLabourShare(line) && line.origin !== 'reduction' && line.origin !== 'discount')
    .map((line) => ({ ...remarkOf('surcharge', () => ({ line: nameOf(line) })), lineKey: line.key }));
}

function onCashDiscount(billable: Billable): Remark[] {
  const { rows, share } = billable;
  const { cashDiscountPercent, cashDiscountDays: days } = rows.settings;
  const isLeftOut =
    (cashDiscountPercent ?? '0') !== '0' && !termsOf(billable, share.servicePeriod.to).cashDiscount;
  return isLeftOut ? [remarkOf('cashDiscount', () => ({ days }))] : [];
}

/** A VAT case is chosen on each record, so one that an instalment had is easily forgotten on the next. */
function onTaxCase({ rows, share }: Billable): Remark[] {
  const chargesVat = share.lines.some(
    ({ origin, taxCategory, netCents }) => origin !== 'deduction' && taxCategory === 'standard' && netCents,
  );
  const latest = rows.invoices.findLast(({ kind, status }) => kind === 'instalment' && status === 'issued');
  const category = latest?.vat.find(({ netCents }) => netCents !== 0)?.category;
  if (!chargesVat || !latest || latest.settledById || !category || category === 'standard') return [];
  return [
    remarkOf('taxCase', (locale) => ({ number: latest.number, name: taxCategoryLabels[category][locale] })),
  ];
}

/** A final invoice asks for all that is unpaid of its instalments. */
function onRetention(billable: Billable): Remark[] {
  if (retentionOf(billable.record)) return [];
  return settledBy(billable).flatMap((instalment) => {
    const { number, retainedCents, retainedUntil: until } = instalment;
    const isRetained = retainedCents > 0 && unpaidCents(instalment) > 0;
    return isRetained && until && until > billable.share.servicePeriod.to
      ? [remarkOf('retention', (locale) => ({ number, day: formatDay(until, locale) }))]
      : [];
  });
}

/** Where the invoice of an open record departs from the order, the recorded work, its instalments or the usual terms. */
export function remarksOf(billable: Billable): Remark[] {
  const { status, kind } = billable.record;
  if (status !== 'open') return [];
  const followsWork = kind === 'final' || kind === 'supplementary';
  return [
    ...(followsWork ? [...onLines(billable), ...onTimers(billable)] : []),
    ...onSurcharge(billable),
    ...onCashDiscount(billable),
    ...onTaxCase(billable),
    ...onRetention(billable),
  ];
}

/** Whether the office has to apply the remark or confirm the line. Other remarks only inform. */
export function needsAnswer({ kind }: Remark): boolean {
  return kind !== 'unused' && kind !== 'cashDiscount';
}
