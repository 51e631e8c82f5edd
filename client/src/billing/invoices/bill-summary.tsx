import type { InvoiceContent } from '@kladde/shared/billing/content/content';
import type { Billable } from '@kladde/shared/billing/content/from-records';
import { invoiceKindLabels } from '@kladde/shared/billing/content/phrases';
import { invoiceTotals } from '@kladde/shared/billing/content/totals';
import { billedAlong } from '@kladde/shared/billing/invoices/issuing';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, type JSX } from 'solid-js';
import { formatCents, formatDay } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { Description, DescriptionList } from '../../ui/lists/description-list';
import { accountWords } from '../account/phrases';
import { billingWords, nameOf } from '../phrases';

const phrases = {
  document: { de: 'Beleg', en: 'Document' },
  along: { de: 'Enthält auch', en: 'Also covers' },
  prepaid: { de: 'Schon bezahlt', en: 'Already paid' },
  refunded: { de: 'Schon erstattet', en: 'Already refunded' },
  retained: { de: 'Davon einbehalten', en: 'Retained of that' },
  due: { de: 'Fällig am', en: 'Due on' },
  labour: { de: 'Arbeitskosten (§ 35a)', en: 'Labour (§ 35a)' },
} satisfies Record<string, Phrase>;

/** What the invoice that is about to be issued says. */
export function BillSummary(props: {
  billables: readonly Billable[];
  content: InvoiceContent;
  external: boolean;
}): JSX.Element {
  const totals = createMemo(() => invoiceTotals(props.content));
  const stated = (cents: number | undefined): string | undefined =>
    cents && cents > 0 && !props.external ? formatCents(cents) : undefined;
  const dueOn = (): string | undefined => stated(totals().dueCents) && props.content.terms?.dueOn;
  return (
    <DescriptionList>
      <Description term={t(phrases.document)}>
        {t(invoiceKindLabels[props.external ? 'sheet' : props.content.kind])}
      </Description>
      <Description term={t(billingWords.recipient)}>{props.content.buyer.name}</Description>
      <Description term={t(phrases.along)}>
        {props.billables
          .flatMap(billedAlong)
          .map(({ record }) => nameOf(record))
          .join('\n')}
      </Description>
      <Description term={t(totals().prepaidCents < 0 ? phrases.refunded : phrases.prepaid)}>
        {totals().prepaidCents !== 0 && formatCents(Math.abs(totals().prepaidCents))}
      </Description>
      <Description term={t(totals().dueCents < 0 ? accountWords.credit : billingWords.payable)}>
        <strong>{formatCents(Math.abs(totals().dueCents))}</strong>
      </Description>
      <Description term={t(phrases.retained)}>{stated(totals().retainedCents)}</Description>
      <Description term={t(phrases.due)}>{dueOn() && formatDay(dueOn() ?? '')}</Description>
      <Description term={t(phrases.labour)}>
        {props.content.buyer.kind === 'private' && stated(totals().labour?.grossCents)}
      </Description>
    </DescriptionList>
  );
}
