import { type TaxCategory, taxCategories } from '@kladde/shared/billing/content/content';
import type { Billable } from '@kladde/shared/billing/content/from-records';
import { taxCategoryLabels } from '@kladde/shared/billing/content/phrases';
import { lacksReason } from '@kladde/shared/billing/content/totals';
import { updateBillingRecord } from '@kladde/shared/billing/drafts/operations';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Banner } from '../../ui/feedback/banner';
import { attempt } from '../../ui/feedback/toast';
import type { Option } from '../../ui/fields/option';
import { Select } from '../../ui/fields/select';
import { categoryNamed } from '../fields';
import './questions.css';

const MAX_NAMED = 3;

export const zeroRateWords = {
  reason: { de: 'Grund für 0 % Umsatzsteuer', en: 'Reason for 0 % VAT' },
  choose: { de: 'Bitte wählen', en: 'Please choose' },
  lines: {
    de: 'Für 0 % Umsatzsteuer braucht die Rechnung einen Grund: {lines}',
    en: 'The invoice needs a reason for 0 % VAT: {lines}',
  },
  hint: {
    de: 'Eine einzelne Zeile bekommt beim Bearbeiten einen anderen Grund. Ein Sicherheitseinbehalt gehört in die Konditionen.',
    en: 'Edit a single line to give it another reason. A retention belongs in the terms.',
  },
} satisfies Record<string, Phrase>;

/** A small business shows no VAT at all, which is a setting. */
export function zeroRateOptions(): Option<TaxCategory>[] {
  return taxCategories
    .filter((value) => value !== 'standard' && value !== 'small_business')
    .map((value) => ({ value, label: t(taxCategoryLabels[value]) }));
}

/** Asks why the lines of an open record are at 0 %. It stays once answered, so that a slip can be corrected. */
export function ZeroRateQuestion(props: { billable: Billable }): JSX.Element {
  const store = useStore();
  const lacking = createMemo(() =>
    props.billable.share.lines.filter(
      (line) => line.origin !== 'deduction' && line.netCents && lacksReason(line),
    ),
  );
  const asked = createMemo((before: { id: string; names: string[] } | undefined) => {
    const { id, status } = props.billable.record;
    if (status !== 'open') return undefined;
    if (lacking().length === 0)
      return before?.id === id && props.billable.record.zeroRateReason ? before : undefined;
    const names = lacking().map(({ description }, index) => (index < MAX_NAMED ? description : '…'));
    return { id, names: names.slice(0, MAX_NAMED + 1) };
  });
  function choose(name: string): Promise<unknown> {
    const { record } = props.billable;
    const changes = changesBetween(record, { zeroRateReason: categoryNamed(name) });
    return store.dispatch(updateBillingRecord, { id: record.id, changes });
  }
  return (
    <Show when={asked()}>
      {(question) => (
        <Banner tone={lacking().length > 0 ? 'warning' : 'success'}>
          <div class="billing-question">
            <p>{t(zeroRateWords.lines, { lines: question().names.join(', ') })}</p>
            <Select<string>
              hideLabel
              label={t(zeroRateWords.reason)}
              hint={t(zeroRateWords.hint)}
              placeholder={t(zeroRateWords.choose)}
              options={zeroRateOptions()}
              value={props.billable.record.zeroRateReason}
              onChange={(name) => attempt(() => choose(name))}
            />
          </div>
        </Banner>
      )}
    </Show>
  );
}
