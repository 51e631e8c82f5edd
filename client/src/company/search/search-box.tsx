import type { Phrase } from '@kladde/sync-protocol/phrase';
import Search from 'lucide-solid/icons/search';
import { createEffect, createMemo, createSignal, createUniqueId, Index, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { type Plural, plural, t } from '../../base/language/locale';
import type { ShellName } from '../../ui/layout/shell-name';
import { resultKinds } from './kinds';
import { type Choice, createResults } from './results';
import '../../ui/fields/field.css';
import '../../ui/fields/combobox/combobox.css';

const MAX_QUERY_LENGTH = 200;

const phrases = {
  label: { de: '{kinds} suchen', en: 'Search {kinds}' },
  by: { de: 'Name, Nummer, Adresse oder Telefon', en: 'Name, number, address or phone' },
  results: { de: 'Treffer', en: 'Results' },
  preparing: { de: 'Die Suche wird vorbereitet …', en: 'Preparing the search …' },
  start: { de: 'Findet {kinds}, auch mit Tippfehlern.', en: 'Finds {kinds}, with typos too.' },
  nothing: {
    de: 'Nichts gefunden. Versuchen Sie es mit weniger Wörtern.',
    en: 'Nothing found. Try fewer words.',
  },
} satisfies Record<string, Phrase>;

const shown: Plural = {
  one: { de: '1 Treffer. Enter öffnet ihn.', en: '1 result. Enter opens it.' },
  other: {
    de: '{count} Treffer. Pfeiltasten wählen, Enter öffnet.',
    en: '{count} results. Arrow keys choose, Enter opens.',
  },
};

/** Such as "customers, sites and orders". */
function allKinds(): string {
  const headings = resultKinds.all().map(({ heading }) => t({ ...heading, en: heading.en.toLowerCase() }));
  return new Intl.ListFormat(t({ de: 'de', en: 'en-GB' })).format(headings);
}

function ChoiceText(props: { choice: Choice }): JSX.Element {
  return (
    <>
      <Dynamic component={props.choice.kind.icon} />
      <span>
        {props.choice.title}
        <span class="muted small">{props.choice.subtitle}</span>
      </span>
      <Dynamic component={props.choice.kind.Badge} id={props.choice.id} />
    </>
  );
}

export function SearchBox(props: { shell: ShellName; onChoose: (href: string) => void }): JSX.Element {
  const listId = createUniqueId();
  const [text, setText] = createSignal('');
  const query = createMemo(() => text().trim());
  const { groups, missing } = createResults(query, props.shell);
  const choices = createMemo(() => groups()?.flatMap((group) => group.choices) ?? []);
  // By address, so that the choice stays when a sync changes the list.
  const [chosen, setChosen] = createSignal<string>();
  const active = createMemo(() => choices().find(({ href }) => href === chosen()) ?? choices()[0]);
  const optionId = (choice: Choice | undefined): string | undefined => choice && `${listId}${choice.href}`;
  const [entered, setEntered] = createSignal(false);

  createEffect(() => document.getElementById(optionId(active()) ?? '')?.scrollIntoView({ block: 'nearest' }));
  // An Enter that comes before the index is there waits for it.
  createEffect(() => {
    if (!entered() || !groups()) return;
    setEntered(false);
    const choice = active();
    if (choice) props.onChoose(choice.href);
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || !['Enter', 'ArrowDown', 'ArrowUp'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') setEntered(true);
    else {
      const next =
        choices().findIndex(({ href }) => href === active()?.href) + (event.key === 'ArrowUp' ? -1 : 1);
      setChosen(choices().at(next % choices().length)?.href);
    }
  }

  function status(): string {
    if (!groups()) return t(phrases.preparing);
    if (!query()) return t(phrases.start, { kinds: allKinds() });
    const found = choices().length > 0 ? plural(shown, choices().length) : t(phrases.nothing);
    return [found, missing()].filter(Boolean).join(' ');
  }

  return (
    <div class="search-box">
      <div class="input">
        <Search />
        <input
          autofocus
          role="combobox"
          aria-label={t(phrases.label, { kinds: allKinds() })}
          aria-expanded={choices().length > 0}
          aria-controls={listId}
          aria-autocomplete="list"
          aria-activedescendant={optionId(active())}
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="go"
          maxlength={MAX_QUERY_LENGTH}
          placeholder={t(phrases.by)}
          onInput={(event) => {
            setChosen(undefined);
            setText(event.currentTarget.value);
          }}
          onKeyDown={onKeyDown}
        />
      </div>
      <div
        id={listId}
        role="listbox"
        aria-label={t(phrases.results)}
        hidden={choices().length === 0}
        tabindex={-1}
      >
        <Index each={groups()}>
          {(group) => (
            // biome-ignore lint/a11y/useSemanticElements: a fieldset may not stand in a listbox
            <div role="group" aria-label={t(group().heading)}>
              <div class="search-heading" aria-hidden="true">
                {t(group().heading)}
              </div>
              <Index each={group().choices}>
                {(choice) => (
                  // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the input takes the keys
                  <div
                    id={optionId(choice())}
                    class="combobox-option"
                    role="option"
                    aria-selected={choice() === active()}
                    onPointerMove={() => setChosen(choice().href)}
                    onClick={() => props.onChoose(choice().href)}
                  >
                    <ChoiceText choice={choice()} />
                  </div>
                )}
              </Index>
            </div>
          )}
        </Index>
      </div>
      <p class="muted small" role="status">
        {status()}
      </p>
    </div>
  );
}
