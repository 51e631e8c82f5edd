import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { alphabetically } from '../../base/language/alphabetically';
import { t } from '../../base/language/locale';
import { OnSiteContactFields } from '../../customers/sites/on-site-contact-fields';
import { choicesOf } from '../../store/choices';
import { useStore } from '../../store/store';
import { MultiSelect } from '../../ui/fields/combobox/multi-select';
import { DayField } from '../../ui/fields/day-field';
import type { Option } from '../../ui/fields/option';
import { Select } from '../../ui/fields/select';
import { TextArea, TextField } from '../../ui/fields/text-field';
import { TimeField } from '../../ui/fields/time-field';
import type { FieldBinding } from '../../ui/forms/create-form';
import { FormRow } from '../../ui/forms/form';
import { orderWords } from '../phrases';
import type { OrderForm } from './order-values';

const phrases = {
  day: { de: 'Tag', en: 'Day' },
  lastDay: { de: 'Letzter Tag', en: 'Last day' },
  from: { de: 'Von', en: 'From' },
  to: { de: 'Bis', en: 'Until' },
  addPerson: { de: 'Person hinzufügen', en: 'Add a person' },
  noTeam: { de: 'Kein Team', en: 'No team' },
} satisfies Record<string, Phrase>;

function optionsOf(records: readonly { id: string; name: string }[]): Option[] {
  return alphabetically(records, ({ name }) => name).map(({ id, name }) => ({
    value: id,
    label: name,
  }));
}

export function TaskFields(props: { form: OrderForm }): JSX.Element {
  const { form } = props;
  return (
    <>
      <FormRow columns="3fr 2fr">
        <TextField label={t(orderWords.title)} required {...form.field('title')} />
        <TextField label={t(orderWords.reference)} {...form.field('reference')} />
      </FormRow>
      <TextArea label={t(orderWords.description)} {...form.field('description')} />
      <OnSiteContactFields
        name={form.field('onSiteContact.name')}
        phone={form.field('onSiteContact.phone')}
      />
    </>
  );
}

export function CrewFields(props: {
  assignees: FieldBinding<string[]>;
  team: FieldBinding<string>;
}): JSX.Element {
  const store = useStore();
  const people = (): Option[] => optionsOf(choicesOf(store, 'users', props.assignees.value));
  return (
    <>
      <MultiSelect
        label={t(orderWords.assignees)}
        placeholder={t(phrases.addPerson)}
        options={people()}
        {...props.assignees}
      />
      <Select
        label={t(orderWords.team)}
        placeholder={t(phrases.noTeam)}
        options={optionsOf(choicesOf(store, 'teams', [props.team.value]))}
        {...props.team}
      />
    </>
  );
}

export function PlanningFields(props: { form: OrderForm }): JSX.Element {
  const store = useStore();
  const { form } = props;
  return (
    <>
      <FormRow keep>
        <DayField label={t(phrases.day)} {...form.field('window.day')} />
        <DayField
          expects={{ from: form.field('window.day').value }}
          label={t(phrases.lastDay)}
          {...form.field('window.lastDay')}
        />
      </FormRow>
      <FormRow keep>
        <TimeField label={t(phrases.from)} {...form.field('window.from')} />
        <TimeField label={t(phrases.to)} {...form.field('window.to')} />
      </FormRow>
      <Show when={store.may('orders.plan')}>
        <CrewFields assignees={form.field('assigneeIds')} team={form.field('teamId')} />
      </Show>
    </>
  );
}
