import {
  fitInHundredPercent,
  hasOneShare,
  MilestoneContent,
  shareProblems,
} from '@kladde/shared/orders/content';
import { lineCents } from '@kladde/shared/orders/positions/totals';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import { parse } from '@kladde/sync-protocol/validation';
import { type JSX, Show } from 'solid-js';
import { formatCents, formatQuantity } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { showsPrices } from '../../company/people/shows-prices';
import { useStore } from '../../store/store';
import { DecimalField } from '../../ui/fields/decimal-field';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form, FormRow } from '../../ui/forms/form';
import { type ItemFormProps, ItemList } from '../form/item-list';
import { orderWords } from '../phrases';
import type { MilestoneRow, Sheet } from '../positions/sheet/sheet';
import { MilestoneState, reachedLine } from './milestone-state';

const phrases = {
  title: orderWords.milestones,
  add: { de: 'Meilenstein hinzufügen', en: 'Add milestone' },
  edit: { de: 'Meilenstein bearbeiten', en: 'Edit milestone' },
  none: { de: 'Noch keine Meilensteine', en: 'No milestones yet' },
  percent: { de: 'Anteil am Auftrag', en: 'Share of the order' },
  amount: { de: 'oder Betrag, netto', en: 'or net amount' },
} satisfies Record<string, Phrase>;

function MilestoneForm(props: ItemFormProps<MilestoneRow> & { sheet: Sheet<MilestoneRow> }): JSX.Element {
  const store = useStore();
  const { id, title = '', percent, amountCents = null } = props.row ?? {};
  const form = createForm({
    initial: { title, percent: percent ?? '', amount: amountCents === null ? '' : String(amountCents / 100) },
    fieldOf: { amountCents: 'amount' },
    submit(values) {
      const entered = parse(MilestoneContent, {
        title: values.title,
        percent: values.percent || null,
        amountCents: lineCents({ kind: 'service', quantity: '1', unitPrice: values.amount || null }),
      });
      if (!hasOneShare(entered)) throw invalid('amount', shareProblems.both);
      const others = props.sheet.rows().filter((row) => row.id !== id);
      if (!fitInHundredPercent([...others, entered])) throw invalid('percent', shareProblems.tooMuch);
      return props.save(entered);
    },
  });
  return (
    <Form form={form}>
      <TextField label={t(orderWords.title)} required autofocus {...form.field('title')} />
      <Show when={showsPrices(store)}>
        <FormRow keep>
          <DecimalField label={t(phrases.percent)} suffix="%" {...form.field('percent')} />
          <DecimalField label={t(phrases.amount)} suffix="€" places={2} {...form.field('amount')} />
        </FormRow>
      </Show>
      <CancelOrSubmit onCancel={props.onCancel} />
    </Form>
  );
}

function shareOf({ percent, amountCents }: MilestoneRow): string {
  if (percent !== null) return formatQuantity(percent, '%');
  return amountCents === null ? '' : formatCents(amountCents);
}

export function MilestonesEditor(props: { sheet: Sheet<MilestoneRow>; editable: boolean }): JSX.Element {
  const store = useStore();
  return (
    <ItemList
      {...props}
      words={phrases}
      detail={(row) =>
        [showsPrices(store) && shareOf(row), reachedLine(store, store.get('milestones', row.id))]
          .filter(Boolean)
          .join(' · ')
      }
      badge={(row) => <MilestoneState id={row.id} editable={props.editable} />}
      form={(item) => <MilestoneForm {...item} sheet={props.sheet} />}
    />
  );
}
