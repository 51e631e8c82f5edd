import { recordMaterial, updateMaterial } from '@kladde/shared/field/materials/operations';
import type { PlanLine } from '@kladde/shared/field/materials/plan';
import { moveMaterial } from '@kladde/shared/field/moves';
import type { Material } from '@kladde/shared/field/records';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { ArticlePicker } from '../../catalogue/article-picker';
import { orderWords } from '../../orders/phrases';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { attempt, toast } from '../../ui/feedback/toast';
import { DecimalField } from '../../ui/fields/decimal-field';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { Form, FormActions, FormRow, SubmitButton } from '../../ui/forms/form';
import { words } from '../../ui/phrases';
import { MoveForm, moveWords } from '../move-entry';
import { materialWords } from './phrases';

const phrases = {
  reasonHint: {
    de: 'Nötig, wenn Sie mehr verbrauchen als geplant. Der Grund steht im Bericht.',
    en: 'Needed if you use more than planned. The report shows the reason.',
  },
  number: { de: 'Artikelnummer', en: 'Article number' },
  removed: { de: '„{description}“ entfernt', en: '“{description}” removed' },
} satisfies Record<string, Phrase>;

interface MaterialFormProps {
  workOrderId: string;
  /** Undefined for additional material. */
  line: PlanLine | undefined;
  /** The entry to correct, as it was when the form opened. */
  entry: Material | undefined;
  onDone: () => void;
}

export function MaterialForm(props: MaterialFormProps): JSX.Element {
  const store = useStore();
  const { workOrderId, line, entry, onDone } = props;
  const [moving, setMoving] = createSignal<Material>();
  const known = entry ?? line;
  const form = createForm({
    draftKey: `material:${entry?.id ?? line?.positionId ?? workOrderId}`,
    editsRecord: entry && 'materials',
    initial: {
      description: known?.description ?? '',
      articleNumber: known?.articleNumber ?? '',
      quantity: entry?.quantity ?? (line && line.remaining !== '0' ? line.remaining : '1'),
      unit: known?.unit ?? '',
      reason: entry?.reason ?? '',
    },
    async submit({ articleNumber, ...values }) {
      const entered = { ...values, unit: values.unit || null, reason: values.reason || null };
      const remaining = line?.remaining;
      if (!entry) {
        const where = { id: newId(), workOrderId, positionId: line?.positionId };
        await store.dispatch(recordMaterial, { ...where, ...entered, articleNumber, remaining });
      } else if (form.dirty()) {
        await store.dispatch(updateMaterial, {
          id: entry.id,
          changes: changesBetween(entry, entered),
          remaining,
        });
      }
      onDone();
    },
  });

  async function remove({ id, description }: Material): Promise<void> {
    const set = (to: boolean): Promise<unknown> =>
      store.dispatch(updateMaterial, { id, changes: { removed: { from: !to, to } } });
    await set(true);
    toast(t(phrases.removed, { description }), { undo: () => set(false) });
    onDone();
  }

  const fields = (): JSX.Element => (
    <Form form={form}>
      <Show when={!known}>
        <ArticlePicker
          onPick={({ description, number, unit }) => {
            form.field('description').onChange(description);
            form.setValues({ articleNumber: number ?? '', unit: unit ?? '' });
          }}
        />
      </Show>
      <Show when={!line}>
        <TextField required label={t(orderWords.positionText)} {...form.field('description')} />
      </Show>
      <FormRow keep>
        <DecimalField
          required
          autofocus={known !== undefined}
          label={t(orderWords.quantity)}
          suffix={line?.unit ?? undefined}
          {...form.field('quantity')}
        />
        <Show when={!line}>
          <TextField label={t(materialWords.unit)} {...form.field('unit')} />
        </Show>
      </FormRow>
      <Show when={!known}>
        <TextField label={t(phrases.number)} {...form.field('articleNumber')} />
      </Show>
      <Show when={line}>
        <TextField label={t(materialWords.reason)} hint={t(phrases.reasonHint)} {...form.field('reason')} />
      </Show>
      <FormActions>
        <Show when={entry} fallback={<Button onClick={() => onDone()}>{t(words.cancel)}</Button>}>
          {(seen) => (
            <>
              <Button onClick={() => attempt(() => remove(seen()))}>{t(orderWords.remove)}</Button>
              <Button onClick={() => setMoving(seen())}>{t(moveWords.offer)}</Button>
            </>
          )}
        </Show>
        <SubmitButton>{t(words.save)}</SubmitButton>
      </FormActions>
    </Form>
  );

  return (
    <Show when={moving()} keyed fallback={fields()}>
      {(moved) => (
        <MoveForm
          operation={moveMaterial}
          entry={moved}
          onMoved={onDone}
          onCancel={() => setMoving(undefined)}
        />
      )}
    </Show>
  );
}
