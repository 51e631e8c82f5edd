import { labelIn, labelsOfOperation } from '@kladde/shared/base/labels';
import type { OperationDetail } from '@kladde/shared/company/console/answers';
import { type Decision, valuesIn, waysToSettle } from '@kladde/shared/company/console/decision';
import { changesIn } from '@kladde/shared/company/sync/settle';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { For, type JSX, Show } from 'solid-js';
import { plural, t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { useStore } from '../../store/store';
import { toast } from '../../ui/feedback/toast';
import { Combobox } from '../../ui/fields/combobox/combobox';
import { Select } from '../../ui/fields/select';
import { TextArea } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { Form, FormActions, SubmitButton } from '../../ui/forms/form';
import { consoleParts } from '../page-parts';
import { valueInWords } from '../sync/change-words';
import { typedFields } from '../sync/entry-content';
import { refresh } from './live';
import { authorOf } from './operation-row';

type Way = Decision['how'];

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
  onSettled: () => void;
  onRefused: () => void;
}): JSX.Element {
  const store = useStore();
  const { id, payload, status } = props.operation;
  const labels = labelsOfOperation(props.operation.opType);
  const name = authorOf(props.operation);
  const sent = valuesIn(payload);
  const saved = (field: string): unknown => props.operation.current?.[field];
  // A text is typed anew. For any other value of an edit, one of the two sides is chosen.
  const texts = Object.keys(sent).filter(
    (field) => typedFields.includes(field) && typeof (sent[field] ?? '') === 'string',
  );
  const choices = Object.keys(changesIn(payload)).filter(
    (field) => !texts.includes(field) && saved(field) !== undefined,
  );
  const possible = waysToSettle(props.operation).filter(
    (way) =>
      (payload !== null || way === 'discard') &&
      !(way === 'edit' && texts.length + choices.length === 0) &&
      !(way === 'retry' && status === 'conflict'),
  );

  const form = createForm({
    initial: {
      how: '' as Way | '',
      workOrderId: '',
      texts: Object.fromEntries(texts.map((field) => [field, String(sent[field] ?? '')])),
      sides: Object.fromEntries(choices.map((field) => [field, 'mine'])),
    },
    async submit({ how, workOrderId, texts, sides }) {
      const theirs = choices
        .filter((field) => sides[field] === 'theirs')
        .map((field) => [field, saved(field)]);
      const values = { ...texts, ...Object.fromEntries(theirs) };
      const seenVersion = props.operation.current?.version ?? null;
      try {
        await api.post(`/admin/sync/operations/${id}/settle`, { how, workOrderId, values, seenVersion });
      } catch (error) {
        props.onRefused();
        throw error;
      } finally {
        refresh();
      }
      toast(t(phrases.settled));
      props.onSettled();
    },
  });

  return (
    <Form form={form}>
      <Select
        {...form.field('how')}
        required
        label={t(phrases.how)}
        placeholder={t(phrases.choose)}
        hint={form.values.how ? t(ways[form.values.how].hint, { name }) : undefined}
        options={possible.map((value) => ({ value, label: t(ways[value].label, { name }) }))}
      />
      <Show when={form.values.how === 'attach'}>
        <Combobox
          {...form.field('workOrderId')}
          required
          label={t(phrases.order)}
          options={consoleParts.all().flatMap(({ rootOptions }) => rootOptions?.(store) ?? [])}
        />
      </Show>
      <Show when={form.values.how === 'edit'}>
        <For each={texts}>
          {(field) => (
            <TextArea
              rows={1}
              label={t(labelIn(labels, field))}
              value={form.values.texts[field]}
              onChange={(text) => form.setValues('texts', field, text)}
            />
          )}
        </For>
        <For each={choices}>
          {(field) => (
            <Select
              label={t(labelIn(labels, field))}
              value={form.values.sides[field]}
              onChange={(side) => form.setValues('sides', field, side)}
              options={[
                { value: 'mine', label: valueInWords(store, labels, field, sent[field]) },
                { value: 'theirs', label: valueInWords(store, labels, field, saved(field)) },
              ]}
            />
          )}
        </For>
      </Show>
      <Show when={props.operation.followers}>{(count) => <p>{plural(followers, count())}</p>}</Show>
      <FormActions>
        <SubmitButton>{t(phrases.settle)}</SubmitButton>
      </FormActions>
    </Form>
  );
}
