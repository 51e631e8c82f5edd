import type { Billable } from '@kladde/shared/billing/content/from-records';
import { retentionOf } from '@kladde/shared/billing/content/from-records';
import { taxCategoryLabels } from '@kladde/shared/billing/content/phrases';
import { formatPeriod } from '@kladde/shared/billing/letter/wording';
import type { BillingRecord } from '@kladde/shared/billing/records';
import { taxCategoryOf } from '@kladde/shared/billing/shares/tax-case';
import { createSignal, type JSX, Show } from 'solid-js';
import { formatDay, formatPrice, formatQuantity } from '../../base/language/format';
import { locale, t } from '../../base/language/locale';
import { Button } from '../../ui/controls/button';
import { Card } from '../../ui/layout/card';
import { Description, DescriptionList } from '../../ui/lists/description-list';
import { words } from '../../ui/phrases';
import { roundingText } from '../fields';
import { billingWords } from '../phrases';
import { TermsDialog, termWords } from './terms-dialog';
import { zeroRateWords } from './zero-rate-question';

/** The settings may have changed since a record was frozen, so only its lines tell its cases. */
function taxCasesOf({ rows, record }: Billable): string {
  const frozen = record.frozen?.vat.map(({ category }) => category);
  return [...new Set(frozen ?? [taxCategoryOf(rows, record)])]
    .map((category) => t(taxCategoryLabels[category]))
    .join('\n');
}

function zeroRateText({ zeroRateReason, frozen }: BillingRecord): string | null {
  return zeroRateReason && !frozen ? t(taxCategoryLabels[zeroRateReason]) : null;
}

function retentionText(record: BillingRecord): string | null {
  const retention = retentionOf(record);
  if (!retention) return null;
  const percent = formatQuantity(retention.percent, '%');
  if (retention.until) return t(termWords.untilDay, { percent, day: formatDay(retention.until) });
  return record.kind === 'instalment' ? t(termWords.untilFinal, { percent }) : percent;
}

export function TermsCard(props: { billable: Billable }): JSX.Element {
  const [isEditing, setEditing] = createSignal(false);
  const record = (): BillingRecord => props.billable.record;
  const isOpen = (): boolean => record().status === 'open';
  const percent = (value: string | null): string | null => value && formatQuantity(value, '%');
  function rounding(): string | undefined {
    const minutes = record().roundingMinutes ?? (isOpen() ? props.billable.rows.settings.roundingMinutes : 0);
    return minutes > 0 && record().kind !== 'instalment' ? roundingText(minutes) : undefined;
  }
  return (
    <Card
      title={t(termWords.title)}
      actions={
        <Show when={isOpen()}>
          <Button size="small" aria-label={t(termWords.edit)} onClick={() => setEditing(true)}>
            {t(words.edit)}
          </Button>
        </Show>
      }
    >
      <DescriptionList stacked>
        <Description term={t(billingWords.period)}>
          {formatPeriod(props.billable.share.servicePeriod, locale())}
        </Description>
        <Description term={t(termWords.taxCase)}>{taxCasesOf(props.billable)}</Description>
        <Description term={t(zeroRateWords.reason)}>{zeroRateText(record())}</Description>
        <Description term={t(termWords.retention)}>{retentionText(record())}</Description>
        <Description term={t(termWords.warranty)}>
          {record().warranty && t(billingWords.noCharge)}
        </Description>
        <Description term={t(billingWords.discount)}>{percent(record().discountPercent)}</Description>
        <Description term={t(termWords.surcharge)}>
          {record().surchargePercent &&
            [percent(record().surchargePercent), record().surchargeReason].filter(Boolean).join(' · ')}
        </Description>
        <Description term={t(billingWords.rounding)}>{rounding()}</Description>
        <Description term={t(billingWords.callOutFee)}>
          {record().callOutFee && formatPrice(record().callOutFee ?? '0')}
        </Description>
        <Description term={t(termWords.introduction)}>{record().introduction}</Description>
      </DescriptionList>
      <Show when={isEditing()}>
        <TermsDialog billable={props.billable} onClose={() => setEditing(false)} />
      </Show>
    </Card>
  );
}
