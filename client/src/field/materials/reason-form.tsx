import { explainMaterial } from '@kladde/shared/field/materials/operations';
import type { PlanLine } from '@kladde/shared/field/materials/plan';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { TextArea } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form } from '../../ui/forms/form';
import { materialWords } from './phrases';

const inReport = { de: 'Der Kunde liest ihn im Bericht.', en: 'The customer reads it in the report.' };

export function ReasonForm(props: { workOrderId: string; line: PlanLine; onDone: () => void }): JSX.Element {
  const store = useStore();
  const { workOrderId, line, onDone } = props;
  const { positionId, deviation: direction } = line;
  const form = createForm({
    draftKey: `material-reason:${positionId}`,
    editsRecord: 'materialReasons',
    initial: { reason: line.reason ?? '' },
    async submit({ reason }) {
      await store.dispatch(explainMaterial, { id: newId(), workOrderId, positionId, direction, reason });
      onDone();
    },
  });
  return (
    <Form form={form}>
      <TextArea
        required
        autofocus
        rows={2}
        label={t(materialWords.reason)}
        hint={t(inReport)}
        {...form.field('reason')}
      />
      <CancelOrSubmit onCancel={onDone} />
    </Form>
  );
}
