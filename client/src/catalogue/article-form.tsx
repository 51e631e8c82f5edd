import { STANDARD_VAT_PERCENT } from '@kladde/shared/base/vat-rates';
import { labourPercentOfKind } from '@kladde/shared/catalogue/labour';
import type { ArticleField } from '@kladde/shared/catalogue/list-import/fields';
import { articleFields } from '@kladde/shared/catalogue/list-import/fields';
import { createArticle, removeArticle, updateArticle } from '@kladde/shared/catalogue/operations';
import { withSalePrice } from '@kladde/shared/catalogue/pricing';
import { type Article, articleKindLabels, articleKinds } from '@kladde/shared/catalogue/records';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../base/language/locale';
import { newId } from '../store/new-id';
import { useStore } from '../store/store';
import { Button } from '../ui/controls/button';
import { ConfirmDialog } from '../ui/controls/dialog';
import { Checkbox, SegmentedControl } from '../ui/fields/choices';
import { DecimalField } from '../ui/fields/decimal-field';
import { TextArea, TextField } from '../ui/fields/text-field';
import { createForm } from '../ui/forms/create-form';
import { Form, FormActions, FormRow, SubmitButton } from '../ui/forms/form';
import { words } from '../ui/phrases';

const phrases = {
  active: { de: 'Aktiv: wird in Aufträgen angeboten', en: 'Active: offered in orders' },
  labourHint: {
    de: 'Arbeit, Fahrt und Maschinen im Preis. Die Rechnung weist sie nach § 35a EStG aus.',
    en: 'Labour, travel and machines in the price. The invoice states them under § 35a EStG.',
  },
  remove: { de: 'Löschen', en: 'Delete' },
  question: { de: 'Artikel löschen?', en: 'Delete the article?' },
  consequence: {
    de: 'Positionen in Aufträgen bleiben, wie sie sind.',
    en: 'Positions in orders stay as they are.',
  },
} satisfies Record<string, Phrase>;

const label = (field: ArticleField): string => t(articleFields[field].label);

export function ArticleForm(props: { article: Article | undefined; onDone: () => void }): JSX.Element {
  const store = useStore();
  const seen = props.article;
  const [isRemoving, setRemoving] = createSignal(false);
  const form = createForm({
    draftKey: `article:${seen?.id ?? 'new'}`,
    editsRecord: seen && 'articles',
    initial: {
      kind: seen?.kind ?? 'material',
      number: seen?.number ?? null,
      description: seen?.description ?? '',
      longText: seen?.longText ?? null,
      unit: seen?.unit ?? null,
      unitPrice: seen?.unitPrice ?? null,
      purchasePrice: seen?.purchasePrice ?? null,
      markupPercent: seen?.markupPercent ?? null,
      vatPercent: seen?.vatPercent ?? STANDARD_VAT_PERCENT,
      labourPercent: seen?.labourPercent ?? null,
      ean: seen?.ean ?? null,
      supplier: seen?.supplier ?? null,
      grade: seen?.grade ?? null,
      active: seen?.active ?? true,
    },
    async submit(values) {
      if (seen) await store.dispatch(updateArticle, { id: seen.id, changes: changesBetween(seen, values) });
      else await store.dispatch(createArticle, { id: newId(), ...values });
      props.onDone();
    },
  });

  const price = (field: 'unitPrice' | 'purchasePrice' | 'markupPercent'): JSX.Element => (
    <DecimalField
      label={label(field)}
      {...(field === 'markupPercent' ? { suffix: '%' } : { suffix: '€', places: 2 })}
      {...form.field(field)}
      onChange={(value) => form.setValues(withSalePrice(form.values, { [field]: value || null }))}
    />
  );

  async function remove(): Promise<void> {
    if (seen) await store.dispatch(removeArticle, { id: seen.id });
    cancel();
  }

  function cancel(): void {
    form.reset();
    props.onDone();
  }

  return (
    <>
      <Form form={form}>
        <SegmentedControl
          label={label('kind')}
          hideLabel
          wide
          options={articleKinds.map((value) => ({ value, label: t(articleKindLabels[value]) }))}
          {...form.field('kind')}
        />
        <TextField label={label('description')} required autofocus {...form.field('description')} />
        <FormRow columns="3fr 2fr 2fr">
          <TextField label={label('number')} {...form.field('number')} />
          <TextField label={label('unit')} {...form.field('unit')} />
          <DecimalField label={label('vatPercent')} suffix="%" required {...form.field('vatPercent')} />
        </FormRow>
        <FormRow columns="3fr 2fr 3fr">
          {price('purchasePrice')}
          {price('markupPercent')}
          {price('unitPrice')}
        </FormRow>
        <Show
          when={form.values.kind !== 'labour'}
          fallback={<TextField label={label('grade')} {...form.field('grade')} />}
        >
          <FormRow>
            <TextField label={label('supplier')} {...form.field('supplier')} />
            <TextField label={label('ean')} {...form.field('ean')} />
          </FormRow>
        </Show>
        <DecimalField
          label={label('labourPercent')}
          hint={t(phrases.labourHint)}
          suffix="%"
          placeholder={labourPercentOfKind(form.values.kind) ?? undefined}
          {...form.field('labourPercent')}
        />
        <TextArea label={label('longText')} rows={3} {...form.field('longText')} />
        <Checkbox label={t(phrases.active)} {...form.field('active')} />
        <FormActions>
          <Show when={seen}>
            <Button variant="ghost" onClick={() => setRemoving(true)}>
              {t(phrases.remove)}
            </Button>
          </Show>
          <Button onClick={cancel}>{t(words.cancel)}</Button>
          <SubmitButton>{t(words.save)}</SubmitButton>
        </FormActions>
      </Form>
      <ConfirmDialog
        open={isRemoving()}
        onClose={() => setRemoving(false)}
        title={t(phrases.question)}
        description={t(phrases.consequence)}
        confirmLabel={t(phrases.remove)}
        danger
        onConfirm={remove}
      />
    </>
  );
}
