import { createMemo, createSignal, createUniqueId, type JSX, Show } from 'solid-js';
import { formatPrice } from '../../../base/language/format';
import { t } from '../../../base/language/locale';
import { searchArticles } from '../../../catalogue/search-articles';
import { useStore } from '../../../store/store';
import { ComboboxList, type Entry } from '../../../ui/fields/combobox/combobox-list';
import { articleTexts, type Texts } from './cells';

const MOST_SUGGESTIONS = 8;
const FEWEST_LETTERS = 2;
const suggestions = { de: 'Vorschläge aus dem Katalog', en: 'Suggestions from the catalogue' };

/** Free text, with articles suggested below it. None is taken unless the arrow keys or a click choose it. */
export function DescriptionCell(props: {
  attributes: JSX.TextareaHTMLAttributes<HTMLTextAreaElement>;
  value: string;
  suggests: boolean;
  onType: (text: string) => void;
  onPick: (texts: Texts) => void;
}): JSX.Element {
  const store = useStore();
  const id = createUniqueId();
  const [area, setArea] = createSignal<HTMLTextAreaElement>();
  const [query, setQuery] = createSignal('');
  const [active, setActive] = createSignal(-1);
  const entries = createMemo((): Entry[] => {
    if (!props.suggests || query().length < FEWEST_LETTERS) return [];
    return searchArticles(store, query())
      .slice(0, MOST_SUGGESTIONS)
      .map((article) => ({
        kind: 'option',
        label: article.description,
        detail: [article.number, article.unitPrice && formatPrice(article.unitPrice), article.unit]
          .filter(Boolean)
          .join(' · '),
        choose() {
          setQuery('');
          props.onPick(articleTexts(article));
        },
      }));
  });
  const isOpen = (): boolean => entries().length > 0;

  function choose(event: KeyboardEvent): void {
    if (!isOpen() || event.altKey || event.ctrlKey || event.shiftKey) return;
    const action = {
      ArrowDown: () => setActive(Math.min(active() + 1, entries().length - 1)),
      ArrowUp: () => setActive(Math.max(active() - 1, -1)),
      Escape: () => setQuery(''),
      Enter: entries()[active()]?.choose,
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  return (
    <>
      <textarea
        {...props.attributes}
        ref={setArea}
        rows={1}
        value={props.value}
        aria-autocomplete="list"
        aria-controls={isOpen() ? id : undefined}
        aria-activedescendant={isOpen() && active() >= 0 ? `${id}-${active()}` : undefined}
        on:keydown={choose}
        on:blur={() => setQuery('')}
        onInput={({ currentTarget: { value } }) => {
          props.onType(value);
          setActive(-1);
          setQuery(value.trim());
        }}
      />
      <Show when={isOpen() && area()}>
        {(anchor) => (
          <ComboboxList
            id={id}
            label={t(suggestions)}
            anchor={anchor()}
            entries={entries()}
            active={active()}
            onActivate={setActive}
            note={undefined}
          />
        )}
      </Show>
    </>
  );
}
