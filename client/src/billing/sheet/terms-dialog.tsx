import { taxCategories } from '@kladde/shared/billing/content/content';
import type { Billable } from '@kladde/shared/billing/content/from-records';
import { taxCategoryLabels } from '@kladde/shared/billing/content/phrases';
import { lacksReason } from '@kladde/shared/billing/content/totals';
import { updateBillingRecord } from '@kladde/shared/billing/drafts/operations';
import { taxCategoryOf } from '@kladde/shared/billing/shares/tax-case';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Dialog } from '../../ui/controls/dialog';
import { Checkbox } from '../../ui/fields/choices';
import { DayField } from '../../ui/fields/day-field';
import { DecimalField, EuroField } from '../../ui/fields/decimal-field';
import { Select } from '../../ui/fields/select';
import { TextArea, TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form, FormRow } from '../../ui/forms/form';
import { categoryNamed, roundingOptions, roundingText } from '../fields';
import { billingWords } from '../phrases';
import { zeroRateOptions, zeroRateWords } from './zero-rate-question';

export const termWords = {
  title: { de: 'Konditionen', en: 'Terms' },
  edit: { de: 'Konditionen bearbeiten', en: 'Edit the terms' },
  taxCase: { de: 'Umsatzsteuer', en: 'VAT case' },
  usual: { de: 'Wie üblich: {value}', en: 'As usual: {value}' },
  from: { de: 'Leistung von', en: 'Service from' },
  to: { de: 'Leistung bis', en: 'Service until' },
  surcharge: { de: 'Zuschlag auf Arbeitskosten', en: 'Surcharge on labour' },
  surchargeReason: { de: 'Grund des Zuschlags', en: 'Reason for the surcharge' },
  surchargeExample: { de: 'Notdienst, Sonntag …', en: 'Emergency call, Sunday …' },
  feeHint: { de: 'Ersetzt die Fahrzeit. 0 heißt: keine.', en: 'Replaces travel time. 0 means none.' },
  retention: { de: 'Sicherheitseinbehalt', en: 'Retention' },
  retentionHint: { de: 'Vom Bruttobetrag.', en: 'Of the gross total.' },
  retentionUntil: { de: 'Einbehalt bis', en: 'Retained until' },
  untilDay: { de: '{percent} bis {day}', en: '{percent} until {day}' },
  untilFinal: { de: '{percent} bis zur Schlussrechnung', en: '{percent} until the final invoice' },
  untilHint: { de: 'Leer: bis zur Schlussrechnung.', en: 'Empty: until the final invoice.' },
  warranty: { de: 'Gewährleistung', en: 'Warranty' },
  warrantyHint: {
    de: 'Alle Zeilen stehen ohne Berechnung auf der Rechnung.',
    en: 'Every line stands on the invoice at no charge.',
  },
  introduction: { de: 'Text über den Positionen', en: 'Text above the lines' },
} satisfies Record<string, Phrase>;

export function TermsDialog(props: { billable: Billable; onClose: () => void }): JSX.Element {
  const store = useStore();
  const { billable, onClose } = props;
  const { record, rows, share } = billable;
  const form = createForm({
    initial: {
      taxCategory: record.taxCategory ?? '',
      zeroRateReason: record.zeroRateReason ?? '',
      retentionPercent: record.retentionPercent ?? '',
      retentionUntil: record.retentionUntil ?? '',
      serviceFrom: share.servicePeriod.from,
      serviceTo: share.servicePeriod.to,
      discountPercent: record.discountPercent ?? '',
      surchargePercent: record.surchargePercent ?? '',
      surchargeReason: record.surchargeReason ?? '',
      roundingMinutes: String(record.roundingMinutes ?? ''),
      callOutFee: record.callOutFee ?? '',
      warranty: record.warranty,
      introduction: record.introduction ?? '',
    },
    async submit(values) {
      // A day that is left as it was goes on following the recorded work.
      const day = (field: 'serviceFrom' | 'serviceTo', shown: string): string | null =>
        values[field] === shown ? record[field] : values[field] || null;
      const changes = changesBetween(record, {
        taxCategory: categoryNamed(values.taxCategory),
        zeroRateReason: categoryNamed(values.zeroRateReason),
        retentionPercent: values.retentionPercent || null,
        retentionUntil: (isRetained() && values.retentionUntil) || null,
        serviceFrom: day('serviceFrom', share.servicePeriod.from),
        serviceTo: day('serviceTo', share.servicePeriod.to),
        discountPercent: values.discountPercent || null,
        surchargePercent: values.surchargePercent || null,
        surchargeReason: values.surchargeReason || null,
        roundingMinutes: values.roundingMinutes === '' ? null : Number(values.roundingMinutes),
        callOutFee: values.callOutFee || null,
        warranty: values.warranty,
        introduction: values.introduction || null,
      });
      if (Object.keys(changes).length > 0)
        await store.dispatch(updateBillingRecord, { id: record.id, changes });
      onClose();
    },
  });
  const isRetained = (): boolean => Number(form.values.retentionPercent) > 0;
  const usualCase = taxCategoryLabels[taxCategoryOf(rows, { ...record, taxCategory: null })];
  return (
    <Dialog open title={t(termWords.edit)} onClose={onClose}>
      <Form form={form}>
        <FormRow keep>
          <DayField expects="past" label={t(termWords.from)} {...form.field('serviceFrom')} />
          <DayField
            expects={form.values.serviceFrom ? { from: form.values.serviceFrom } : 'past'}
            label={t(termWords.to)}
            {...form.field('serviceTo')}
          />
        </FormRow>
        <FormRow columns="2fr 1fr">
          <Select
            label={t(termWords.taxCase)}
            placeholder={t(termWords.usual, { value: t(usualCase) })}
            options={taxCategories.map((value) => ({ value, label: t(taxCategoryLabels[value]) }))}
            {...form.field('taxCategory')}
          />
          <DecimalField label={t(billingWords.discount)} suffix="%" {...form.field('discountPercent')} />
        </FormRow>
        <Show when={record.zeroRateReason || share.lines.some(lacksReason)}>
          <Select
            label={t(zeroRateWords.reason)}
            placeholder={t(zeroRateWords.choose)}
            options={zeroRateOptions()}
            {...form.field('zeroRateReason')}
          />
        </Show>
        <FormRow keep>
          <DecimalField
            label={t(termWords.retention)}
            hint={t(termWords.retentionHint)}
            suffix="%"
            {...form.field('retentionPercent')}
          />
          <DayField
            expects="future"
            label={t(termWords.retentionUntil)}
            hint={record.kind === 'instalment' ? t(termWords.untilHint) : undefined}
            disabled={!isRetained()}
            required={isRetained() && record.kind !== 'instalment'}
            {...form.field('retentionUntil')}
          />
        </FormRow>
        <Show when={record.kind !== 'instalment'}>
          <FormRow>
            <DecimalField label={t(termWords.surcharge)} suffix="%" {...form.field('surchargePercent')} />
            <TextField
              label={t(termWords.surchargeReason)}
              placeholder={t(termWords.surchargeExample)}
              {...form.field('surchargeReason')}
            />
          </FormRow>
          <FormRow>
            <Select
              label={t(billingWords.rounding)}
              placeholder={t(termWords.usual, { value: roundingText(rows.settings.roundingMinutes) })}
              options={roundingOptions(record.roundingMinutes)}
              {...form.field('roundingMinutes')}
            />
            <EuroField
              label={t(billingWords.callOutFee)}
              hint={t(termWords.feeHint)}
              {...form.field('callOutFee')}
            />
          </FormRow>
        </Show>
        <Checkbox
          label={t(termWords.warranty)}
          hint={t(termWords.warrantyHint)}
          {...form.field('warranty')}
        />
        <TextArea label={t(termWords.introduction)} {...form.field('introduction')} />
        <CancelOrSubmit onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
