import type { DeviceState } from '@kladde/shared/company/console/answers';
import { formatNumber } from '@kladde/shared/company/numbers/numbers';
import { rightsOf } from '@kladde/shared/company/people/granted-rights';
import type { NumberRange } from '@kladde/shared/company/settings/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { today } from '../../base/language/time-zone';
import { browserOf } from '../../company/console/device-words';
import { refresh } from '../../company/console/live';
import type { ConsoleParts } from '../../company/page-parts';
import { api } from '../../store/network/api';
import { useStore } from '../../store/store';
import { Banner } from '../../ui/feedback/banner';
import { toast } from '../../ui/feedback/toast';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { Form, FormActions, SubmitButton } from '../../ui/forms/form';
import { Card } from '../../ui/layout/card';

const phrases = {
  title: { de: 'Nächste Rechnungsnummer bestätigen', en: 'Confirm the next invoice number' },
  why: {
    de: 'Seit der Sicherung können Rechnungen geschrieben worden sein, die der Server nicht mehr kennt. Laut Sicherung und den bisher zurückgekehrten Geräten ist {number} die nächste Nummer. Bitte vergleichen Sie das mit Ihrer letzten Rechnung.',
    en: 'Invoices that the server no longer knows may have been issued since the backup. Going by the backup and the devices that have returned so far, {number} is next. Please compare that with your last invoice.',
  },
  awaited: {
    de: 'Diese Geräte können noch Rechnungen zurückbringen, sobald sich dort jemand anmeldet: {devices}',
    en: 'These devices may still bring invoices back, once somebody signs in there: {devices}',
  },
  next: { de: 'Nächste laufende Nummer', en: 'Next serial number' },
  digits: {
    de: 'Bitte nur die laufende Nummer eingeben, etwa 42.',
    en: 'Please enter only the serial number, such as 42.',
  },
  confirm: { de: 'Bestätigen und entsperren', en: 'Confirm and unlock' },
  unlocked: { de: 'Die Rechnungsnummern sind entsperrt.', en: 'Invoice numbers are unlocked.' },
} satisfies Record<string, Phrase>;

function InvoiceNumber(props: { range: NumberRange; absent: readonly DeviceState[] }): JSX.Element {
  const store = useStore();
  function mayHoldInvoices({ userId }: DeviceState): boolean {
    const user = store.get('users', userId);
    const role = user?.active && store.get('roles', user.roleId);
    return role ? rightsOf(role).includes('billing.write') : false;
  }
  const awaited = (): string =>
    props.absent
      .filter(mayHoldInvoices)
      .map((device) => `${device.userName} (${browserOf(device)})`)
      .join(', ');
  const form = createForm({
    initial: { next: String(props.range.next) },
    async submit({ next }) {
      if (!/^\d+$/.test(next.trim())) throw invalid('next', phrases.digits);
      await api.post('/admin/sync/restore/invoice-number', { next: Number(next) });
      toast(t(phrases.unlocked));
      refresh();
    },
  });
  const number = (): string =>
    formatNumber(props.range, props.range.year ?? Number(today().slice(0, 4)), props.range.next);
  return (
    <Card title={t(phrases.title)}>
      <Form form={form}>
        <p>{t(phrases.why, { number: number() })}</p>
        <Show when={awaited()}>
          <Banner tone="warning">{t(phrases.awaited, { devices: awaited() })}</Banner>
        </Show>
        <TextField {...form.field('next')} required inputMode="numeric" label={t(phrases.next)} />
        <FormActions>
          <SubmitButton>{t(phrases.confirm)}</SubmitButton>
        </FormActions>
      </Form>
    </Card>
  );
}

export default {
  RestoreCard: (props) => (
    <Show when={props.state.lockedInvoiceRange}>
      {(range) => <InvoiceNumber range={range()} absent={props.absent} />}
    </Show>
  ),
} satisfies ConsoleParts;
