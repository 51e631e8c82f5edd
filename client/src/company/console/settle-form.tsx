import type { OperationDetail } from '@kladde/shared/company/console/answers';
import type { Way } from '@kladde/shared/company/sync/settling/assess';
import type { Choice } from '@kladde/shared/company/sync/settling/choice';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { type JSX, Show } from 'solid-js';
import { plural, t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { useStore } from '../../store/store';
import { toast } from '../../ui/feedback/toast';
import { Combobox } from '../../ui/fields/combobox/combobox';
import { Select } from '../../ui/fields/select';
import { createForm } from '../../ui/forms/create-form';
import { Form, FormActions, SubmitButton } from '../../ui/forms/form';
import { consoleParts } from '../page-parts';
import { AmendmentForm } from '../sync/settling/amendment-form';
import { fieldName } from '../sync/settling/comparison';
import { noteText } from '../sync/settling/note-text';
import type { Unapplied } from '../sync/settling/unapplied';
import { refresh } from './live';
import { authorOf } from './operation-row';

const phrases = {
  how: { de: 'Entscheidung', en: 'Decision' },
  choose: { de: 'Bitte wählen', en: 'Please choose' },
  order: { de: 'Auftrag', en: 'Order' },
  settle: { de: 'Entscheiden', en: 'Settle' },
  settled: {
    de: 'Entschieden. Das Gerät erfährt es von selbst.',
    en: 'Settled. The device will learn of it by itself.',
  },
} satisfies Record<string, Phrase>;

const ways: Record<Way, { label: Phrase; hint: Phrase }> = {
  keep: {
    label: { de: 'Die Werte von {name} übernehmen', en: 'Keep the values of {name}' },
    hint: { de: 'Sie ersetzen, was jetzt gespeichert ist.', en: 'They replace what is saved now.' },
  },
  partly: {
    label: { de: 'Ohne „{fields}“ übernehmen', en: 'Apply without “{fields}”' },
    hint: {
      de: 'Dort bleibt es, wie es jetzt gespeichert ist. Alles andere wird übernommen.',
      en: 'What is saved there now stays. Everything else is applied.',
    },
  },
  edit: {
    label: { de: 'Mit geänderten Werten übernehmen', en: 'Apply with edited values' },
    hint: {
      de: 'Die ursprüngliche Eingabe bleibt im Protokoll.',
      en: 'The original entry stays in the log.',
    },
  },
  retry: {
    label: { de: 'Erneut ausführen', en: 'Run it again' },
    hint: {
      de: 'Im Namen und mit der Zeit von {name}, aber mit Ihren Rechten.',
      en: 'In the name of {name} and with their time, but with your rights.',
    },
  },
  attach: {
    label: { de: 'Einem anderen Auftrag zuordnen', en: 'Attach it to another order' },
    hint: {
      de: 'Person und Zeit bleiben erhalten. {name} wird dem Auftrag nicht zugewiesen.',
      en: 'It keeps its author and its time. {name} is not assigned to the order.',
    },
  },
  note: {
    label: { de: 'Als Notiz am Auftrag behalten', en: 'Keep it as a note on the order' },
    hint: {
      de: 'Die Eingabe steht dann als interne Notiz von {name} am Auftrag.',
      en: 'What was entered becomes an internal note of {name} on the order.',
    },
  },
  discard: {
    label: { de: 'Verwerfen', en: 'Discard it' },
    hint: {
      de: 'Es bleibt, wie es jetzt gespeichert ist. Die Eingabe bleibt im Protokoll lesbar.',
      en: 'What is saved now stays. The entry can still be read in the log.',
    },
  },
};

const followers = {
  one: {
    de: 'Das gilt auch für den weiteren Schritt dieser Zeiterfassung.',
    en: 'This also settles the further tap of this timer.',
  },
  other: {
    de: 'Das gilt auch für die {count} weiteren Schritte dieser Zeiterfassung.',
    en: 'This also settles the {count} further taps of this timer.',
  },
};

export function SettleForm(props: {
  operation: OperationDetail;
  change: Unapplied;
  onSettled: () => void;
  onRefused: () => void;
}): JSX.Element {
  const store = useStore();
  const { operation, change } = props;
  const named = {
    name: authorOf(operation),
    fields: operation.without.map((field) => fieldName(change, field)).join(', '),
  };
  // A decision on a whole record has no values to keep.
  const wording = (way: Way): (typeof ways)[Way] =>
    ways[way === 'keep' && change.fields.length === 0 ? 'retry' : way];

  async function settle(choice: Choice): Promise<void> {
    try {
      const seenVersion = operation.current?.version ?? null;
      await api.post(`/admin/sync/operations/${operation.id}/settle`, { ...choice, seenVersion });
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== 'conflict') throw error;
      toast(t(error.phrase), { tone: 'danger' });
      return props.onRefused();
    } finally {
      refresh();
    }
    toast(t(phrases.settled));
    props.onSettled();
  }

  const form = createForm({
    initial: { how: '' as Way | '', workOrderId: '' },
    submit({ how, workOrderId }) {
      if (how === 'partly') return settle({ how: 'edit', without: operation.without });
      if (how === 'note') return settle({ how, text: noteText(store, change) });
      return how === 'attach' ? settle({ how, workOrderId }) : how && settle({ how });
    },
  });

  const ending = (): JSX.Element => (
    <>
      <Show when={operation.followers}>{(count) => <p>{plural(followers, count())}</p>}</Show>
      <FormActions>
        <SubmitButton>{t(phrases.settle)}</SubmitButton>
      </FormActions>
    </>
  );

  return (
    <>
      <Form form={form}>
        <Select
          {...form.field('how')}
          required
          label={t(phrases.how)}
          placeholder={t(phrases.choose)}
          hint={form.values.how ? t(wording(form.values.how).hint, named) : undefined}
          options={operation.ways.map((value) => ({ value, label: t(wording(value).label, named) }))}
        />
        <Show when={form.values.how === 'attach'}>
          <Combobox
            {...form.field('workOrderId')}
            required
            label={t(phrases.order)}
            options={consoleParts.all().flatMap(({ rootOptions }) => rootOptions?.(store) ?? [])}
          />
        </Show>
        <Show when={form.values.how !== 'edit'}>{ending()}</Show>
      </Form>
      <Show when={form.values.how === 'edit'}>
        <AmendmentForm of={change} onSubmit={settle}>
          {ending()}
        </AmendmentForm>
      </Show>
    </>
  );
}
