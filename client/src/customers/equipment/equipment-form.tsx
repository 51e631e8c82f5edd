import { fieldLabel } from '@kladde/shared/base/labels';
import { addEquipment, updateEquipment } from '@kladde/shared/customers/equipment/operations';
import type { Equipment } from '@kladde/shared/customers/equipment/records';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { Checkbox } from '../../ui/fields/choices';
import { DayField } from '../../ui/fields/day-field';
import { TextArea, TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form, FormRow } from '../../ui/forms/form';
import { customerWords } from '../phrases';
import { UnitSelect } from '../sites/unit-select';

const example: Phrase = { de: 'Zum Beispiel „Gastherme“', en: 'Such as “gas boiler”' };

export function EquipmentForm(props: {
  siteId: string;
  piece?: Equipment;
  onAdded?: (id: string) => Promise<unknown>;
  onDone: () => void;
}): JSX.Element {
  const store = useStore();
  const { piece: seen, siteId } = props;
  const form = createForm({
    draftKey: `equipment:${seen?.id ?? siteId}`,
    editsRecord: seen && 'equipment',
    initial: {
      kind: seen?.kind ?? '',
      make: seen?.make ?? null,
      model: seen?.model ?? null,
      serialNumber: seen?.serialNumber ?? null,
      unitId: seen?.unitId ?? '',
      installedOn: seen?.installedOn ?? '',
      nextServiceOn: seen?.nextServiceOn ?? '',
      notes: seen?.notes ?? null,
      retired: seen?.retired ?? false,
    },
    async submit({ retired, ...values }) {
      const entered = {
        ...values,
        unitId: values.unitId || null,
        installedOn: values.installedOn || null,
        nextServiceOn: values.nextServiceOn || null,
      };
      if (seen) {
        const changes = changesBetween(seen, { ...entered, retired });
        await store.dispatch(updateEquipment, { id: seen.id, changes });
      } else {
        const id = newId();
        await store.dispatch(addEquipment, { id, siteId, ...entered });
        await props.onAdded?.(id);
      }
      props.onDone();
    },
  });

  function cancel(): void {
    form.reset();
    props.onDone();
  }

  return (
    <Form form={form}>
      <TextField
        label={t(customerWords.kind)}
        hint={t(example)}
        required
        autofocus={!seen}
        {...form.field('kind')}
      />
      <FormRow>
        <TextField label={t(fieldLabel('equipment', 'make'))} {...form.field('make')} />
        <TextField label={t(fieldLabel('equipment', 'model'))} {...form.field('model')} />
      </FormRow>
      <TextField label={t(fieldLabel('equipment', 'serialNumber'))} {...form.field('serialNumber')} />
      <UnitSelect siteId={siteId} field={form.field('unitId')} />
      <FormRow>
        <DayField
          expects="past"
          label={t(fieldLabel('equipment', 'installedOn'))}
          {...form.field('installedOn')}
        />
        <DayField
          expects="future"
          label={t(fieldLabel('equipment', 'nextServiceOn'))}
          {...form.field('nextServiceOn')}
        />
      </FormRow>
      <TextArea label={t(customerWords.notes)} rows={2} {...form.field('notes')} />
      <Show when={seen}>
        <Checkbox label={t(fieldLabel('equipment', 'retired'))} {...form.field('retired')} />
      </Show>
      <CancelOrSubmit onCancel={cancel} />
    </Form>
  );
}
