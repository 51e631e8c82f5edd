import { createCustomer, createSite } from '@kladde/shared/customers/operations';
import { createOrder } from '@kladde/shared/orders/operations';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { parse } from '@kladde/sync-protocol/validation';
import { createMemo, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { DuplicateWarning } from '../../customers/merge/duplicate-warning';
import { customerWords } from '../../customers/phrases';
import { UnitSelect } from '../../customers/sites/unit-select';
import { onlySiteOf } from '../../orders/order-parties';
import { orderWords } from '../../orders/phrases';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { AddressFields, enteredAddress, noAddress } from '../../ui/fields/address-fields';
import { SegmentedControl } from '../../ui/fields/choices';
import { Combobox } from '../../ui/fields/combobox/combobox';
import { TextArea, TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { Form, FormActions, SubmitButton } from '../../ui/forms/form';
import { allPlaces } from './places';

const phrases = {
  title: { de: 'Worum geht es?', en: 'What is it about?' },
  known: { de: 'Bekannter Kunde', en: 'Known customer' },
  place: { de: 'Objekt oder Kunde', en: 'Site or customer' },
  provisional: { de: 'Das Büro prüft den Kunden später.', en: 'The office checks the customer later.' },
  timer: { de: 'Uhr gleich starten', en: 'Start the timer at once' },
  travel: { de: 'Fahrt', en: 'Travel' },
  work: { de: 'Arbeit', en: 'Work' },
  later: { de: 'Später', en: 'Later' },
  create: { de: 'Auftrag anlegen', en: 'Create order' },
} satisfies Record<string, Phrase>;

export type Start = 'travel' | 'work' | 'later';

export function EmergencyOrderForm(props: {
  placeId: string;
  onCreated: (id: string, start: Start) => void;
}): JSX.Element {
  const store = useStore();
  const options = createMemo(() =>
    allPlaces(store, props.placeId).map(({ id, title, subtitle }) => ({
      value: id,
      label: title,
      detail: subtitle,
    })),
  );
  const siteOf = (placeId: string): string | undefined =>
    (store.get('sites', placeId) ?? onlySiteOf(store, placeId))?.id;

  const form = createForm({
    draftKey: `emergencyOrder:${props.placeId}`,
    initial: {
      title: '',
      description: '',
      who: 'known' as 'known' | 'new',
      placeId: props.placeId,
      unitId: '',
      name: '',
      phone: '',
      address: noAddress,
      start: (store.may('fieldwork.record') ? 'travel' : 'later') as Start,
    },
    fieldOf: { customerId: 'placeId', siteId: 'placeId' },
    async submit({ title, description, who, unitId, start, ...values }): Promise<void> {
      const order = { id: newId(), title, description, assigneeIds: [store.me().id] };
      // Checked first, so that a refused order leaves no customer behind.
      parse(createOrder.payload, { ...order, customerId: order.id });
      const placeId = who === 'new' ? await addCustomer() : values.placeId;
      await store.dispatch(createOrder, {
        ...order,
        customerId: store.get('sites', placeId)?.customerId ?? placeId,
        siteId: siteOf(placeId),
        unitId: (who === 'known' && unitId) || null,
        plannedStart: new Date().toISOString(),
      });
      props.onCreated(order.id, start);
    },
  });

  function choose(placeId: string): void {
    form.field('placeId').onChange(placeId);
    form.setValues({ who: 'known', unitId: '' });
  }

  /** With an address they get a site too, where equipment and history can gather. */
  async function addCustomer(): Promise<string> {
    const { name, phone } = form.values;
    const [id, address] = [newId(), enteredAddress({ ...form.values.address })];
    await store.dispatch(createCustomer, { id, name, phone, address, provisional: true });
    // If the rest fails, a second try finds the customer chosen.
    choose(id);
    if (address) {
      await store.dispatch(createSite, {
        id: newId(),
        customerId: id,
        name: address.street.trim() || name,
        address,
      });
    }
    return id;
  }

  const newCustomer = (): JSX.Element => (
    <>
      <TextField
        label={t(customerWords.name)}
        hint={t(phrases.provisional)}
        required
        {...form.field('name')}
      />
      <TextField label={t(customerWords.phone)} type="tel" {...form.field('phone')} />
      <AddressFields {...form.field('address')} />
      <DuplicateWarning
        candidate={{
          name: form.values.name,
          phone: form.values.phone,
          address: enteredAddress(form.values.address),
        }}
        onUse={choose}
      />
    </>
  );

  return (
    <Form form={form}>
      <TextField label={t(phrases.title)} required autofocus {...form.field('title')} />
      <Show when={store.may('customers.create')}>
        <SegmentedControl
          {...form.field('who')}
          wide
          hideLabel
          label={t(customerWords.customer)}
          options={[
            { value: 'known', label: t(phrases.known) },
            { value: 'new', label: t(customerWords.newCustomer) },
          ]}
        />
      </Show>
      <Show when={form.values.who === 'known'} fallback={newCustomer()}>
        <Combobox
          {...form.field('placeId')}
          label={t(phrases.place)}
          required
          options={options()}
          onChange={choose}
        />
        <UnitSelect siteId={siteOf(form.values.placeId) ?? ''} field={form.field('unitId')} />
      </Show>
      <TextArea label={t(orderWords.description)} rows={2} {...form.field('description')} />
      <Show when={store.may('fieldwork.record')}>
        <SegmentedControl
          {...form.field('start')}
          wide
          label={t(phrases.timer)}
          options={(['travel', 'work', 'later'] as const).map((value) => ({
            value,
            label: t(phrases[value]),
          }))}
        />
      </Show>
      <FormActions>
        <SubmitButton size="large">{t(phrases.create)}</SubmitButton>
      </FormActions>
    </Form>
  );
}
