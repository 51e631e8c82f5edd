import { addAbsence, removeAbsence, updateAbsence } from '@kladde/shared/orders/planning/absences';
import { type Absence, absenceKinds, absenceLabels } from '@kladde/shared/orders/planning/records';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import CalendarOff from 'lucide-solid/icons/calendar-off';
import GraduationCap from 'lucide-solid/icons/graduation-cap';
import Thermometer from 'lucide-solid/icons/thermometer';
import TreePalm from 'lucide-solid/icons/tree-palm';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { attempt, toast } from '../../ui/feedback/toast';
import { SegmentedControl } from '../../ui/fields/choices';
import { Combobox } from '../../ui/fields/combobox/combobox';
import { DayField } from '../../ui/fields/day-field';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { Form, FormActions, FormRow, SubmitButton } from '../../ui/forms/form';
import type { Icon } from '../../ui/graphics/icon';
import { words } from '../../ui/phrases';
import { peopleOptions, personName } from './crew-words';
import { planningWords } from './phrases';

const phrases = {
  edit: { de: 'Abwesenheit ändern', en: 'Change absence' },
  person: { de: 'Person', en: 'Person' },
  kind: { de: 'Art', en: 'Kind' },
  firstDay: { de: 'Erster Tag', en: 'First day' },
  oneDay: { de: 'Leer: nur ein Tag', en: 'Empty: one day only' },
  removed: { de: 'Abwesenheit entfernt.', en: 'Absence removed.' },
} satisfies Record<string, Phrase>;

export const absenceIcons: Record<Absence['kind'], Icon> = {
  holiday: TreePalm,
  sick: Thermometer,
  training: GraduationCap,
  other: CalendarOff,
};

interface DialogProps {
  /** Where a new absence begins. */
  day: string;
  onClose: () => void;
}

function AbsenceForm(props: DialogProps & { seen: Absence | undefined }): JSX.Element {
  const store = useStore();
  const { seen } = props;
  const form = createForm({
    initial: {
      userId: seen?.userId ?? '',
      kind: seen?.kind ?? 'holiday',
      firstDay: seen?.firstDay ?? props.day,
      lastDay: seen?.lastDay ?? '',
      note: seen?.note ?? '',
    },
    async submit({ userId, kind, firstDay, lastDay, note }) {
      const entered = { kind, firstDay, lastDay: lastDay || firstDay, note: note || null };
      if (seen) await store.dispatch(updateAbsence, { id: seen.id, changes: changesBetween(seen, entered) });
      else await store.dispatch(addAbsence, { ...entered, id: newId(), userId });
      props.onClose();
    },
  });

  async function remove({ version, ...absence }: Absence): Promise<void> {
    await store.dispatch(removeAbsence, { id: absence.id }, { seenVersion: version });
    props.onClose();
    toast(t(phrases.removed), { undo: () => store.dispatch(addAbsence, absence) });
  }

  return (
    <Form form={form}>
      <Show when={!seen}>
        <Combobox
          required
          autofocus
          label={t(phrases.person)}
          options={peopleOptions(store)}
          {...form.field('userId')}
        />
      </Show>
      <SegmentedControl
        wide
        label={t(phrases.kind)}
        options={absenceKinds.map((value) => ({ value, label: t(absenceLabels[value]) }))}
        {...form.field('kind')}
      />
      <FormRow keep>
        <DayField required label={t(phrases.firstDay)} {...form.field('firstDay')} />
        <DayField
          expects={{ from: form.field('firstDay').value }}
          label={t(planningWords.lastDay)}
          hint={t(phrases.oneDay)}
          {...form.field('lastDay')}
        />
      </FormRow>
      <TextField label={t(planningWords.note)} {...form.field('note')} />
      <FormActions>
        <Show when={seen}>
          {(absence) => <Button onClick={() => attempt(() => remove(absence()))}>{t(words.remove)}</Button>}
        </Show>
        <SubmitButton>{t(words.save)}</SubmitButton>
      </FormActions>
    </Form>
  );
}

export function AbsenceDialog(props: DialogProps & { absence: Absence | 'new' | undefined }): JSX.Element {
  const store = useStore();
  return (
    <Show when={props.absence} keyed>
      {(absence) => {
        const seen = absence === 'new' ? undefined : absence;
        return (
          <Dialog
            open
            onClose={props.onClose}
            title={t(seen ? phrases.edit : planningWords.addAbsence)}
            description={seen && personName(store, seen.userId)}
          >
            <AbsenceForm seen={seen} day={props.day} onClose={props.onClose} />
          </Dialog>
        );
      }}
    </Show>
  );
}
