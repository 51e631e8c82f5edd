import { leitwegIdFault } from '@kladde/shared/base/identifiers/leitweg-id';
import { fieldLabel } from '@kladde/shared/base/labels';
import { invoiceFormatLabels } from '@kladde/shared/customers/labels';
import { fieldText, type MergedField } from '@kladde/shared/customers/merge/merge-fields';
import type { Customer } from '@kladde/shared/customers/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import { For, type JSX } from 'solid-js';
import { locale, t } from '../base/language/locale';
import { DayField } from '../ui/fields/day-field';
import { DecimalField } from '../ui/fields/decimal-field';
import { Select } from '../ui/fields/select';
import { TextField } from '../ui/fields/text-field';
import type { FieldBinding } from '../ui/forms/create-form';
import { FormRow } from '../ui/forms/form';
import { Description } from '../ui/lists/description-list';

const standard: Phrase = { de: 'Standard', en: 'Default' };

const billingFields = [
  'debtorNumber',
  'paymentDays',
  'vatId',
  'constructionCertificateUntil',
  'invoiceEmail',
  'invoiceFormat',
  'leitwegId',
] as const satisfies readonly MergedField[];

type BillingField = (typeof billingFields)[number];
type BillingValues = Record<BillingField, string>;

export function billingValuesOf(customer: Customer | undefined): BillingValues {
  const entries = billingFields.map((field) => [field, String(customer?.[field] ?? '')]);
  return Object.fromEntries(entries);
}

export function hasBillingValues(values: BillingValues): boolean {
  return billingFields.some((field) => values[field] !== '');
}

/** A wrong Leitweg-ID is refused when it is typed. One that is already stored does not hold up other changes. */
export function enteredBilling(
  values: BillingValues,
  stored: Customer | undefined,
): Pick<Customer, BillingField> {
  const fault = values.leitwegId !== stored?.leitwegId && leitwegIdFault(values.leitwegId.trim());
  if (fault) throw invalid('leitwegId', fault);
  return {
    debtorNumber: values.debtorNumber || null,
    paymentDays: values.paymentDays === '' ? null : Number(values.paymentDays),
    vatId: values.vatId || null,
    constructionCertificateUntil: values.constructionCertificateUntil || null,
    invoiceEmail: values.invoiceEmail || null,
    invoiceFormat: (values.invoiceFormat || null) as Customer['invoiceFormat'],
    leitwegId: values.leitwegId || null,
  };
}

export function BillingFields(props: { field: (name: BillingField) => FieldBinding<string> }): JSX.Element {
  const label = (field: BillingField): string => t(fieldLabel('customers', field));
  const leitwegId = props.field('leitwegId');
  const opened = leitwegId.value;
  function leitwegError(): string | undefined {
    const fault = leitwegId.value === opened && leitwegIdFault(opened.trim());
    return fault ? t(fault) : leitwegId.error;
  }
  return (
    <>
      <FormRow>
        <TextField label={label('debtorNumber')} {...props.field('debtorNumber')} />
        <DecimalField label={label('paymentDays')} {...props.field('paymentDays')} />
      </FormRow>
      <FormRow>
        <TextField label={label('vatId')} {...props.field('vatId')} />
        <DayField
          expects="future"
          label={label('constructionCertificateUntil')}
          {...props.field('constructionCertificateUntil')}
        />
      </FormRow>
      <TextField label={label('invoiceEmail')} type="email" {...props.field('invoiceEmail')} />
      <FormRow>
        <Select
          label={label('invoiceFormat')}
          placeholder={t(standard)}
          options={Object.entries(invoiceFormatLabels).map(([value, name]) => ({ value, label: t(name) }))}
          {...props.field('invoiceFormat')}
        />
        <TextField label={label('leitwegId')} {...leitwegId} error={leitwegError()} />
      </FormRow>
    </>
  );
}

export function BillingDescriptions(props: { customer: Customer }): JSX.Element {
  return (
    <For each={billingFields}>
      {(field) => (
        <Description term={t(fieldLabel('customers', field))}>
          {fieldText(props.customer, field, locale())}
        </Description>
      )}
    </For>
  );
}
