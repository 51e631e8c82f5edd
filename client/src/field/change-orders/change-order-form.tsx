import { createChangeOrder } from '@kladde/shared/orders/change-orders/operations';
import { positionKindLabels } from '@kladde/shared/orders/labels';
import type { PositionKind } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Plus from 'lucide-solid/icons/plus';
import Trash from 'lucide-solid/icons/trash';
import { Index, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { ArticlePicker } from '../../catalogue/article-picker';
import { orderWords } from '../../orders/phrases';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { Button, IconButton } from '../../ui/controls/button';
import { SegmentedControl } from '../../ui/fields/choices';
import { DecimalField } from '../../ui/fields/decimal-field';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form, FormRow } from '../../ui/forms/form';
import { Card } from '../../ui/layout/card';
import { materialWords } from '../materials/phrases';

const phrases = {
  title: { de: 'Worum geht es?', en: 'What is it about?' },
  position: { de: 'Position {number}', en: 'Position {number}' },
  add: { de: 'Weitere Position', en: 'Another position' },
  propose: { de: 'Vorschlagen', en: 'Propose' },
} satisfies Record<string, Phrase>;

const kinds = ['material', 'labour', 'service'] as const;

interface Line {
  kind: PositionKind;
  description: string;
  articleNumber: string;
  quantity: string;
  unit: string;
}

const emptyLine = (): Line => ({
  kind: 'material',
  description: '',
  articleNumber: '',
  quantity: '1',
  unit: '',
});

interface ChangeOrderFormProps {
  workOrderId: string;
  onProposed: (id: string) => void;
  onCancel: () => void;
}

/** Extra work as it is agreed on site. The office adds the prices. */
export function ChangeOrderForm(props: ChangeOrderFormProps): JSX.Element {
  const store = useStore();
  const { workOrderId, onProposed } = props;
  const form = createForm({
    draftKey: `change-order:${workOrderId}`,
    initial: { title: '', positions: [emptyLine()] },
    async submit(values) {
      const id = newId();
      await store.dispatch(createChangeOrder, { id, workOrderId, ...values });
      onProposed(id);
    },
  });
  const add = (line: Line): void => form.setValues('positions', (lines) => [...lines, line]);

  return (
    <Form form={form}>
      <TextField required autofocus label={t(phrases.title)} {...form.field('title')} />
      <ArticlePicker
        onPick={({ kind, description, number, unit }) => {
          form.setValues('positions', (lines) => lines.filter((line) => line.description !== ''));
          add({ kind, description, articleNumber: number ?? '', quantity: '1', unit: unit ?? '' });
        }}
      />
      <Index each={form.values.positions}>
        {(_line, index) => (
          <Card
            title={t(phrases.position, { number: index + 1 })}
            actions={
              <Show when={form.values.positions.length > 1}>
                <IconButton
                  icon={Trash}
                  label={t(orderWords.remove)}
                  onClick={() => form.setValues('positions', (lines) => lines.toSpliced(index, 1))}
                />
              </Show>
            }
          >
            <SegmentedControl
              wide
              hideLabel
              label={t(phrases.position, { number: index + 1 })}
              options={kinds.map((value) => ({ value, label: t(positionKindLabels[value]) }))}
              {...form.field(`positions.${index}.kind`)}
            />
            <TextField
              required
              label={t(orderWords.positionText)}
              {...form.field(`positions.${index}.description`)}
            />
            <FormRow keep>
              <DecimalField
                required
                label={t(orderWords.quantity)}
                {...form.field(`positions.${index}.quantity`)}
              />
              <TextField label={t(materialWords.unit)} {...form.field(`positions.${index}.unit`)} />
            </FormRow>
          </Card>
        )}
      </Index>
      <Button icon={Plus} onClick={() => add(emptyLine())}>
        {t(phrases.add)}
      </Button>
      <CancelOrSubmit onCancel={props.onCancel}>{t(phrases.propose)}</CancelOrSubmit>
    </Form>
  );
}
