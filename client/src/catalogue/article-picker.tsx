import type { Article } from '@kladde/shared/catalogue/records';
import { adoptedId } from '@kladde/shared/catalogue/suppliers';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Search from 'lucide-solid/icons/search';
import { batch, createMemo, createSignal, type JSX } from 'solid-js';
import { formatPrice } from '../base/language/format';
import { t } from '../base/language/locale';
import { useStore } from '../store/store';
import { attempt } from '../ui/feedback/toast';
import { ComboboxInput } from '../ui/fields/combobox/combobox-input';
import type { Entry } from '../ui/fields/combobox/combobox-list';
import { Field } from '../ui/fields/field';
import { catalogueWords } from './phrases';
import { searchArticles } from './search-articles';
import { adopt, costOf, createWholesaleSearch } from './wholesale';

const MAX_SHOWN = 30;

const phrases = {
  label: { de: 'Artikel aus dem Katalog', en: 'Article from the catalogue' },
  placeholder: { de: 'Nummer oder Bezeichnung', en: 'Number or description' },
} satisfies Record<string, Phrase>;

interface ArticlePickerProps {
  onPick: (article: Article) => void;
  label?: string;
  hideLabel?: boolean;
  autofocus?: boolean;
}

function detailOf(number: string | null, price: string | null | undefined, unit: string | null): string {
  return [number, [price && formatPrice(price), unit].filter(Boolean).join(' / ')]
    .filter(Boolean)
    .join(' · ');
}

/** Finds an article by typing, and is empty again after each pick. One from a wholesaler is adopted first. */
export function ArticlePicker(props: ArticlePickerProps): JSX.Element {
  const store = useStore();
  const [open, setOpen] = createSignal(false);
  const [query, setQuery] = createSignal('');
  const [active, setActive] = createSignal(0);
  const label = (): string => props.label ?? t(phrases.label);
  const found = createMemo(() => (open() ? searchArticles(store, query()) : []));
  const offered = createWholesaleSearch(() => (open() && store.may('catalogue.write') ? query() : ''));

  function type(text: string, isOpen: boolean): void {
    batch(() => {
      setQuery(text);
      setOpen(isOpen);
      setActive(0);
    });
  }

  function pick(article: Article): void {
    type('', false);
    props.onPick(article);
  }

  const entries = createMemo((): Entry[] => [
    ...found()
      .slice(0, MAX_SHOWN)
      .map(
        (article): Entry => ({
          kind: 'option',
          label: article.description,
          detail: detailOf(article.number, article.unitPrice, article.unit),
          choose: () => pick(article),
        }),
      ),
    ...(offered()?.items ?? [])
      .filter(({ supplierId, number }) => !store.get('articles', adoptedId(supplierId, number))?.active)
      .map(
        (article): Entry => ({
          kind: 'create',
          label: article.description,
          detail: [article.supplier, article.number, costOf(article)].join(' · '),
          choose() {
            type('', false);
            void attempt(async () => props.onPick(await adopt(article)));
          },
        }),
      ),
  ]);

  function note(): string | undefined {
    if (offered()?.failure) return offered()?.failure;
    if (entries().length === 0) return t(catalogueWords.noMatches);
    return found().length > MAX_SHOWN || offered()?.more ? t(catalogueWords.more) : undefined;
  }

  function press(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      const count = Math.max(entries().length, 1);
      if (open()) setActive((index) => (index + (event.key === 'ArrowDown' ? 1 : count - 1)) % count);
      setOpen(true);
    } else if (event.key === 'Enter' && open()) {
      event.preventDefault();
      entries()[active()]?.choose();
    } else if (event.key === 'Escape' && open()) {
      // A dialog around the field stays open.
      event.stopPropagation();
      setOpen(false);
    }
  }

  return (
    <Field of={{ label: label(), value: '', hideLabel: props.hideLabel, autofocus: props.autofocus }}>
      {(control) => (
        <ComboboxInput
          control={control()}
          label={label()}
          icon={<Search class="input-chevron" />}
          placeholder={props.hideLabel ? label() : t(phrases.placeholder)}
          text={query()}
          open={open()}
          entries={entries()}
          active={active()}
          note={note()}
          onActivate={setActive}
          onType={(text) => type(text, true)}
          onClick={() => setOpen(true)}
          onBlur={() => setOpen(false)}
          onKeyDown={press}
        />
      )}
    </Field>
  );
}
