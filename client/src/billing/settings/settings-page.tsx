import type { BillingSettings } from '@kladde/shared/billing/records';
import { BILLING_SETTINGS_ID, defaultSettings } from '@kladde/shared/billing/settings';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, createSignal, type JSX, on, Show } from 'solid-js';
import { locale, t } from '../../base/language/locale';
import { OnlineButton, patchRecord, saved } from '../../company/administration/online';
import { useStore } from '../../store/store';
import { toast } from '../../ui/feedback/toast';
import { Checkbox } from '../../ui/fields/choices';
import { DecimalField, EuroField } from '../../ui/fields/decimal-field';
import type { Option } from '../../ui/fields/option';
import { Select } from '../../ui/fields/select';
import { TextArea } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { Form, FormActions, FormRow } from '../../ui/forms/form';
import { Card } from '../../ui/layout/card';
import { Split, Stack } from '../../ui/layout/layout';
import { Page } from '../../ui/layout/page';
import { words } from '../../ui/phrases';
import { roundingOptions } from '../fields';
import { billingWords } from '../phrases';
import { RatesCard } from './rates-card';
import '../billing.css';

const phrases = {
  invoices: { de: 'Rechnungen', en: 'Invoices' },
  paymentDays: { de: 'Zahlungsziel', en: 'Payment term' },
  paymentHint: { de: 'Falls der Kunde kein eigenes hat.', en: 'Unless the customer has their own.' },
  days: { de: 'Tage', en: 'days' },
  discountDays: { de: 'Skontofrist', en: 'Cash discount within' },
  closing: { de: 'Text unter jeder Rechnung', en: 'Text below every invoice' },
  smallBusiness: { de: 'Kleinunternehmer (§ 19 UStG)', en: 'Small business (§ 19 UStG)' },
  smallHint: { de: 'Keine Rechnung weist Umsatzsteuer aus.', en: 'No invoice shows VAT.' },
  elsewhere: {
    de: 'Wir schreiben Rechnungen mit einem anderen Programm',
    en: 'We write invoices with another program',
  },
  elsewhereHint: {
    de: 'Kladde merkt sich dann die Nummer und druckt ein Abrechnungsblatt.',
    en: 'Kladde then notes the number, and prints a billing sheet.',
  },
  time: { de: 'Abrechnung nach Aufwand', en: 'Billing by the hour' },
  labourRate: { de: 'Standard-Stundensatz, netto', en: 'Standard hourly rate, net' },
  roundingHint: { de: 'Je Person und Tag.', en: 'Per person and day.' },
  feeHint: { de: 'Ersetzt die Fahrzeit.', en: 'Replaces travel time.' },
  datevHint: { de: 'Diese Angaben nennt Ihnen Ihre Steuerberatung.', en: 'Your tax adviser knows these.' },
  consultant: { de: 'Beraternummer', en: 'Consultant number' },
  client: { de: 'Mandantennummer', en: 'Client number' },
  chart: { de: 'Kontenrahmen', en: 'Chart of accounts' },
  firstMonth: { de: 'Beginn des Wirtschaftsjahrs', en: 'The financial year begins in' },
  accountLength: { de: 'Sachkontenlänge', en: 'Digits of a ledger account' },
  serviceDates: { de: 'Leistungsdatum übergeben', en: 'Export the service date' },
  serviceHint: {
    de: 'Die Umsatzsteuer zählt dann im Monat der Leistung. Bitte stimmen Sie das mit Ihrer Steuerberatung ab.',
    en: 'VAT then counts in the month of the work. Please agree this with your tax adviser.',
  },
} satisfies Record<string, Phrase>;

const counts = [
  'paymentDays',
  'cashDiscountDays',
  'roundingMinutes',
  'datevConsultant',
  'datevClient',
  'datevFirstMonth',
  'datevAccountLength',
] as const;
const texts = ['cashDiscountPercent', 'labourRate', 'callOutFee', 'closing', 'datevChart'] as const;
type Typed = Record<(typeof counts)[number] | (typeof texts)[number], string>;

function plain(values: readonly string[]): Option[] {
  return values.map((value) => ({ value, label: value }));
}

function months(): Option[] {
  const names = new Intl.DateTimeFormat(locale(), { month: 'long' });
  return Array.from({ length: 12 }, (_, index) => ({
    value: String(index + 1),
    label: names.format(new Date(2000, index, 15)),
  }));
}

function stored(name: string, value: string | boolean): unknown {
  if (value === '') return null;
  return counts.some((count) => count === name) ? Number(value) : value;
}

function SettingsForm(props: {
  settings: BillingSettings;
  onSaved: (settings: BillingSettings) => void;
}): JSX.Element {
  const { settings } = props;
  const typed = Object.fromEntries(
    [...counts, ...texts].map((name) => [name, String(settings[name] ?? '')]),
  ) as Typed;
  const form = createForm({
    initial: {
      ...typed,
      smallBusiness: settings.smallBusiness,
      invoicesElsewhere: settings.invoicesElsewhere,
      datevServiceDates: settings.datevServiceDates,
    },
    async submit(values) {
      const fields = Object.fromEntries(
        Object.entries(values).map(([name, value]) => [name, stored(name, value)]),
      );
      props.onSaved(await patchRecord('/billing-settings', settings, fields));
      toast(t(saved));
    },
  });
  return (
    <Form form={form}>
      <Card title={t(phrases.invoices)}>
        <Stack>
          <FormRow>
            <DecimalField
              required
              label={t(phrases.paymentDays)}
              hint={t(phrases.paymentHint)}
              suffix={t(phrases.days)}
              {...form.field('paymentDays')}
            />
            <DecimalField
              label={t(billingWords.cashDiscount)}
              suffix="%"
              {...form.field('cashDiscountPercent')}
            />
            <DecimalField
              required
              label={t(phrases.discountDays)}
              suffix={t(phrases.days)}
              {...form.field('cashDiscountDays')}
            />
          </FormRow>
          <TextArea rows={2} label={t(phrases.closing)} {...form.field('closing')} />
          <Checkbox
            label={t(phrases.smallBusiness)}
            hint={t(phrases.smallHint)}
            {...form.field('smallBusiness')}
          />
          <Checkbox
            label={t(phrases.elsewhere)}
            hint={t(phrases.elsewhereHint)}
            {...form.field('invoicesElsewhere')}
          />
        </Stack>
      </Card>
      <Card title={t(phrases.time)}>
        <FormRow>
          <EuroField label={t(phrases.labourRate)} {...form.field('labourRate')} />
          <Select
            label={t(billingWords.rounding)}
            hint={t(phrases.roundingHint)}
            options={roundingOptions(settings.roundingMinutes)}
            {...form.field('roundingMinutes')}
          />
          <EuroField
            label={t(billingWords.callOutFee)}
            hint={t(phrases.feeHint)}
            {...form.field('callOutFee')}
          />
        </FormRow>
      </Card>
      <Card id="datev" title="DATEV" meta={t(phrases.datevHint)}>
        <Stack>
          <FormRow>
            <DecimalField label={t(phrases.consultant)} {...form.field('datevConsultant')} />
            <DecimalField label={t(phrases.client)} {...form.field('datevClient')} />
          </FormRow>
          <FormRow>
            <Select
              label={t(phrases.chart)}
              options={plain(['SKR03', 'SKR04'])}
              {...form.field('datevChart')}
            />
            <Select
              label={t(phrases.accountLength)}
              options={plain(['4', '5', '6', '7', '8'])}
              {...form.field('datevAccountLength')}
            />
            <Select label={t(phrases.firstMonth)} options={months()} {...form.field('datevFirstMonth')} />
          </FormRow>
          <Checkbox
            label={t(phrases.serviceDates)}
            hint={t(phrases.serviceHint)}
            {...form.field('datevServiceDates')}
          />
        </Stack>
      </Card>
      <FormActions>
        <OnlineButton type="submit">{t(words.save)}</OnlineButton>
      </FormActions>
    </Form>
  );
}

export default function BillingSettingsPage(): JSX.Element {
  const store = useStore();
  // The form starts anew only after a save, so that a colleague's edit clears nothing typed.
  const [answered, setAnswered] = createSignal<BillingSettings>();
  const first = createMemo(
    on(store.hasSynced, () => store.get('billingSettings', BILLING_SETTINGS_ID) ?? defaultSettings),
  );
  return (
    <Page title={t(billingWords.billing)}>
      <Split aside={<RatesCard />}>
        <Show when={answered() ?? first()} keyed>
          {(settings) => <SettingsForm settings={settings} onSaved={setAnswered} />}
        </Show>
      </Split>
    </Page>
  );
}
