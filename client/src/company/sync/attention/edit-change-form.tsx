import { labelIn, labelsOfOperation } from '@kladde/shared/base/labels';
import { changesIn, keepMine, withChanges } from '@kladde/shared/company/sync/settle';
import type { OutboxEntry } from '@kladde/sync-protocol/device/storage';
import type { FieldLabels } from '@kladde/sync-protocol/labels';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { Envelope } from '@kladde/sync-protocol/wire';
import { type JSX, Show } from 'solid-js';
import { t } from '../../../base/language/locale';
import { DayField } from '../../../ui/fields/day-field';
import { DecimalField } from '../../../ui/fields/decimal-field';
import { TextArea } from '../../../ui/fields/text-field';
import { createForm } from '../../../ui/forms/create-form';
import { CancelOrSubmit, Form } from '../../../ui/forms/form';
import { typedAs } from '../change-words';
import { CollisionTable } from '../collision-table';
import type { UnsettledChange } from './unsettled-change';

const send: Phrase = { de: 'Erneut senden', en: 'Send again' };

const inputs = { text: TextArea, decimal: DecimalField, day: DayField };

/** The typed values of a payload. What a customer has signed is not for editing. */
export function editableIn({
  opType,
  payload,
}: Pick<Envelope, 'opType' | 'payload'>): [field: string, value: string][] {
  const changes = Object.entries(changesIn(payload)).map(([field, { to }]) => [field, to] as const);
  const values = changes.length > 0 ? changes : Object.entries<unknown>(Object(payload));
  if (values.some(([field]) => field === 'signatureClientId')) return [];
  return values.flatMap(([field, value]) =>
    typeof value === 'string' && typedAs(labelsOfOperation(opType), field) ? [[field, value]] : [],
  );
}

function edited(labels: FieldLabels, payload: unknown, values: Record<string, string>): unknown {
  const entered = Object.entries(values).map(
    ([field, value]) => [field, value === '' && typedAs(labels, field) !== 'text' ? null : value] as const,
  );
  const changes = changesIn(payload);
  if (Object.keys(changes).length === 0) return { ...Object(payload), ...Object.fromEntries(entered) };
  const replaced = entered.map(([field, to]) => [field, { ...changes[field], to }]);
  return withChanges(payload, { ...changes, ...Object.fromEntries(replaced) });
}

export function EditChangeForm(props: {
  entry: OutboxEntry;
  unsettled: UnsettledChange;
  onClose: () => void;
}): JSX.Element {
  // Read once, at the opening. An update that arrives during the typing has not been seen, and must collide.
  const [{ envelope, clientOpId }, { row, collisions, resend }] = [props.entry, props.unsettled];
  const payload = row ? keepMine(envelope, row) : envelope.payload;
  const fields = editableIn({ ...envelope, payload });
  const labels = labelsOfOperation(envelope.opType);
  const form = createForm<Record<string, string>>({
    draftKey: `settle:${clientOpId}`,
    initial: Object.fromEntries(fields),
    fieldOf: Object.fromEntries(fields.map(([field]) => [`changes.${field}.to`, field])),
    submit: (values) => resend(edited(labels, payload, values)),
  });
  return (
    <Form form={form}>
      <Show when={collisions.length > 0}>
        <CollisionTable labels={labels} fields={collisions} />
      </Show>
      {fields.map(([field]) => {
        const Input = inputs[typedAs(labels, field) ?? 'text'];
        return <Input label={t(labelIn(labels, field))} {...form.field(field)} />;
      })}
      <CancelOrSubmit onCancel={props.onClose}>{t(send)}</CancelOrSubmit>
    </Form>
  );
}
