import { dayOf, instantAt, timeOf } from '@kladde/shared/base/language/zoned';
import { valuesIn } from '@kladde/shared/company/sync/settling/changes';
import type { Choice } from '@kladde/shared/company/sync/settling/choice';
import { inputKindOf } from '@kladde/shared/company/sync/settling/inputs';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, type ParentProps, Show } from 'solid-js';
import { t } from '../../../base/language/locale';
import { timeZone } from '../../../base/language/time-zone';
import { DayField } from '../../../ui/fields/day-field';
import { DecimalField } from '../../../ui/fields/decimal-field';
import { TextArea } from '../../../ui/fields/text-field';
import { TimeField } from '../../../ui/fields/time-field';
import { createForm } from '../../../ui/forms/create-form';
import { Form, FormRow } from '../../../ui/forms/form';
import { EnteredValues } from './change-content';
import { CollisionRow, collisionsIn, fieldName, type Side } from './comparison';
import type { Unapplied } from './unapplied';

const phrases = {
  time: { de: 'Uhrzeit', en: 'Time' },
  combine: { de: 'Hier können Sie auch beides verbinden.', en: 'You can also combine both here.' },
} satisfies Record<string, Phrase>;

const inputs = { text: TextArea, decimal: DecimalField, day: DayField, instant: DayField };

interface AmendmentProps {
  /** Read once. A change of the record that arrives during the typing has not been seen, and must collide. */
  of: Unapplied;
  draftKey?: string;
  onSubmit: (choice: Extract<Choice, { how: 'edit' }>) => unknown;
}

/** Settles a change field by field: a side for each that collides, and any typed value anew. Its children end it. */
export function AmendmentForm(props: ParentProps<AmendmentProps>): JSX.Element {
  const change = props.of;
  const collisions = collisionsIn(change);
  const colliding = collisions.map(({ field }) => field);
  const sent = valuesIn(change.sent);
  const isInstant = (field: string): boolean => inputKindOf(change.sent, field) === 'instant';

  /** The inputs of a typed field, with their texts. An instant has one for its day and one for its time. */
  function textsOf(field: string): [string, string][] {
    // What is typed replaces the saved text, so it starts with the other's paragraphs in it.
    const merged = change.fields.find((compared) => compared.field === field)?.merged;
    const text = String(merged ?? sent[field] ?? '');
    if (!isInstant(field)) return [[field, text]];
    const isReadable = !Number.isNaN(Date.parse(text));
    return [
      [field, isReadable ? dayOf(text, timeZone()) : ''],
      [`${field}Time`, isReadable ? timeOf(text, timeZone()) : ''],
    ];
  }

  function entered(field: string, texts: Record<string, string>): unknown {
    const text = texts[field] ?? '';
    if (text === '') return inputKindOf(change.sent, field) === 'text' ? text : null;
    return isInstant(field) ? instantAt(text, texts[`${field}Time`] || '00:00', timeZone()) : text;
  }

  const form = createForm<Record<string, string>>({
    draftKey: props.draftKey,
    initial: Object.fromEntries([
      ...change.typed.flatMap(textsOf),
      ...colliding.map((field) => [`${field}Side`, 'mine']),
    ]),
    fieldOf: Object.fromEntries(change.typed.map((field) => [`changes.${field}.to`, field])),
    submit(texts) {
      const without = colliding.filter((field) => texts[`${field}Side`] === 'theirs');
      const retyped = change.typed.filter(
        (field) => !without.includes(field) && textsOf(field).some(([name, text]) => texts[name] !== text),
      );
      const values = Object.fromEntries(retyped.map((field) => [field, entered(field, texts)]));
      return props.onSubmit({ how: 'edit', values, without });
    },
  });

  function inputFor(field: string): JSX.Element {
    const kind = inputKindOf(change.sent, field) ?? 'text';
    const Input = inputs[kind];
    const combines = kind === 'text' && colliding.includes(field);
    const input = (
      <Input
        label={fieldName(change, field)}
        hideLabel={combines}
        hint={combines ? t(phrases.combine) : undefined}
        {...(kind === 'text' && { rows: 1 })}
        {...form.field(field)}
      />
    );
    if (kind !== 'instant') return input;
    return (
      <FormRow keep columns="3fr 2fr">
        {input}
        <TimeField
          label={t(phrases.time)}
          required={form.values[field] !== ''}
          {...form.field(`${field}Time`)}
        />
      </FormRow>
    );
  }

  return (
    <Form form={form}>
      {collisions.map((collision) => {
        const side = form.field(`${collision.field}Side`);
        return (
          <CollisionRow of={change} collision={collision} side={side.value as Side} onChoose={side.onChange}>
            <Show when={side.value === 'mine' && change.typed.includes(collision.field)}>
              {inputFor(collision.field)}
            </Show>
          </CollisionRow>
        );
      })}
      {change.typed.filter((field) => !colliding.includes(field)).map(inputFor)}
      <EnteredValues of={change} except={[...colliding, ...change.typed]} />
      {props.children}
    </Form>
  );
}
