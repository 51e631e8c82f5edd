import { ratesOf } from '@kladde/shared/billing/work/hours';
import { createArticle, updateArticle } from '@kladde/shared/catalogue/operations';
import type { Article } from '@kladde/shared/catalogue/records';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { formatPrice } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { newId } from '../../store/new-id';
import { type Store, useStore } from '../../store/store';
import { Dialog } from '../../ui/controls/dialog';
import { EuroField } from '../../ui/fields/decimal-field';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form } from '../../ui/forms/form';
import { Card } from '../../ui/layout/card';
import { List, ListRow } from '../../ui/lists/list';

const phrases = {
  title: { de: 'Stundensätze', en: 'Labour rates' },
  how: {
    de: 'Jede Qualifikation Ihrer Leute kann einen eigenen Satz haben. Er steht als Lohnartikel im Katalog. Ein Preis im Auftrag geht vor.',
    en: 'Each grade of your people can have its own rate, which is a labour article in the catalogue. A price in the order comes first.',
  },
  standard: { de: 'Standardsatz', en: 'Standard rate' },
  rate: { de: 'Stundensatz, netto', en: 'Hourly rate, net' },
  rateHint: { de: 'Leer gilt der Standardsatz.', en: 'If it is empty, the standard rate holds.' },
  article: { de: 'Arbeitszeit {grade}', en: 'Working time, {grade}' },
  hours: { de: 'Std.', en: 'h' },
} satisfies Record<string, Phrase>;

interface Grade {
  readonly grade: string;
  readonly people: readonly string[];
  readonly article: Article | undefined;
}

function gradesIn(store: Store): Grade[] {
  const rates = ratesOf({ articles: store.list('articles', 'kind', 'labour') });
  const users = store.all('users');
  const names = new Map(
    [...rates, ...users].flatMap(({ grade }) => (grade ? [[grade.toLowerCase(), grade] as const] : [])),
  );
  return [...names].sort().map(([key, grade]) => ({
    grade,
    people: users.filter((user) => user.grade?.toLowerCase() === key).map(({ name }) => name),
    article: rates.find((rate) => rate.grade?.toLowerCase() === key),
  }));
}

function RateDialog(props: Grade & { onClose: () => void }): JSX.Element {
  const store = useStore();
  const { grade, article, onClose } = props;
  const form = createForm({
    initial: { unitPrice: article?.unitPrice ?? '' },
    async submit(values) {
      const unitPrice = values.unitPrice || null;
      const fresh = {
        kind: 'labour',
        description: t(phrases.article, { grade }),
        unit: t(phrases.hours),
        grade,
      } as const;
      if (article)
        await store.dispatch(updateArticle, {
          id: article.id,
          changes: changesBetween(article, { unitPrice }),
        });
      else if (unitPrice) await store.dispatch(createArticle, { ...fresh, id: newId(), unitPrice });
      onClose();
    },
  });
  return (
    <Dialog open title={grade} onClose={onClose}>
      <Form form={form}>
        <EuroField
          autofocus
          label={t(phrases.rate)}
          hint={t(phrases.rateHint)}
          {...form.field('unitPrice')}
        />
        <CancelOrSubmit onCancel={onClose} />
      </Form>
    </Dialog>
  );
}

export function RatesCard(): JSX.Element {
  const store = useStore();
  const grades = createMemo(() => gradesIn(store));
  const [edited, setEdited] = createSignal<Grade>();
  return (
    <Card flush title={t(phrases.title)}>
      <p class="billing-note muted small">{t(phrases.how)}</p>
      <List>
        <For each={grades()}>
          {(row) => (
            <ListRow
              title={row.grade}
              detail={row.people.join(', ')}
              onClick={store.may('catalogue.write') ? () => setEdited(row) : undefined}
              trailing={
                <span class="billing-amount">
                  {row.article?.unitPrice ? formatPrice(row.article.unitPrice) : t(phrases.standard)}
                </span>
              }
            />
          )}
        </For>
      </List>
      <Show when={edited()} keyed>
        {(row) => <RateDialog {...row} onClose={() => setEdited(undefined)} />}
      </Show>
    </Card>
  );
}
