import type { TimeKind } from '@kladde/shared/field/records';
import { addTimeEntry } from '@kladde/shared/field/timesheets/operations';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Plus from 'lucide-solid/icons/plus';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../../base/language/locale';
import { today } from '../../../base/language/time-zone';
import { personName } from '../../../orders/planning/crew-words';
import { newId } from '../../../store/new-id';
import { useStore } from '../../../store/store';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import { toast } from '../../../ui/feedback/toast';
import { Select } from '../../../ui/fields/select';
import { createForm } from '../../../ui/forms/create-form';
import { CancelOrSubmit, Form } from '../../../ui/forms/form';
import { timeWords } from '../../timesheets/time-words';
import { bookablePeople } from '../bookable-people';
import { endOf, SpanFields, spanFieldOf, startOf } from './span-fields';
import { bookingOn, TargetField } from './target-field';

const phrases = {
  added: { de: 'Zeit nachgetragen.', en: 'Time added.' },
} satisfies Record<string, Phrase>;

/** On an order's page the form asks for the person, and in a timesheet for the order or activity. */
type Place =
  { workOrderId: string; userId?: never; day?: never } | { workOrderId?: never; userId: string; day: string };

function AddTimeForm(props: { place: Place; onClose: () => void }): JSX.Element {
  const store = useStore();
  const { workOrderId, userId = store.me().id, day = today() } = props.place;
  const form = createForm({
    draftKey: `addTime:${workOrderId ?? userId}`,
    initial: {
      userId,
      target: workOrderId ?? '',
      kind: 'work' as TimeKind,
      day,
      from: '',
      lastDay: '',
      to: '',
    },
    fieldOf: { ...spanFieldOf, workOrderId: 'target' },
    async submit(values) {
      await store.dispatch(addTimeEntry, {
        ...bookingOn(values.target),
        id: newId(),
        userId: values.userId,
        kind: values.kind,
        startedAt: startOf(values),
        endedAt: endOf(values),
      });
      props.onClose();
      toast(t(phrases.added));
    },
  });
  return (
    <Form form={form}>
      <Show when={workOrderId} fallback={<TargetField userId={userId} {...form.field('target')} />}>
        <Select
          required
          label={t(timeWords.person)}
          options={bookablePeople(store, workOrderId ?? '').map(({ id, name }) => ({
            value: id,
            label: name,
          }))}
          {...form.field('userId')}
        />
      </Show>
      <SpanFields form={form} />
      <CancelOrSubmit onCancel={props.onClose} />
    </Form>
  );
}

export function AddTime(props: Place): JSX.Element {
  const store = useStore();
  const [open, setOpen] = createSignal(false);
  return (
    <Show when={store.may('fieldwork.record')}>
      <Button icon={Plus} onClick={() => setOpen(true)}>
        {t(timeWords.add)}
      </Button>
      <Dialog
        open={open()}
        onClose={() => setOpen(false)}
        title={t(timeWords.add)}
        description={props.userId && personName(store, props.userId)}
      >
        <AddTimeForm place={props} onClose={() => setOpen(false)} />
      </Dialog>
    </Show>
  );
}
