import type { Phrase } from '@kladde/sync-protocol/phrase';
import ChevronsUpDown from 'lucide-solid/icons/chevrons-up-down';
import { batch, createMemo, createSignal, type JSX } from 'solid-js';
import { t } from '../../../base/language/locale';
import { Field, type FieldProps } from '../field';
import { type Option, searchAmong } from '../option';
import { ComboboxInput } from './combobox-input';
import type { Entry } from './combobox-list';

const MAX_SHOWN = 50;

const phrases = {
  nothing: { de: 'Keine Treffer', en: 'No matches' },
  more: { de: 'Tippen Sie weiter, um mehr zu finden.', en: 'Keep typing to find more.' },
} satisfies Record<string, Phrase>;

export interface ComboboxProps extends FieldProps<string> {
  /** They are not asked for until the field is opened, or has a value and no `valueLabel`. */
  options: readonly Option[];
  valueLabel?: string | undefined;
  placeholder?: string;
  /** A last entry that makes a new record. Both get the typed text, which may be empty. */
  create?: { label: (text: string) => string; onSelect: (text: string) => void };
}

/** Picks one of many by typing. Its value is '' when nothing is chosen; deleting the text clears it. */
export function Combobox(props: ComboboxProps): JSX.Element {
  const [open, setOpen] = createSignal(false);
  const [query, setQuery] = createSignal<string>();
  const [active, setActive] = createSignal(-1);

  const chosenLabel = createMemo(
    () =>
      props.value && (props.valueLabel ?? props.options.find(({ value }) => value === props.value)?.label),
  );
  const search = createMemo(() => (open() ? searchAmong(props.options) : undefined));
  const found = createMemo(() => search()?.(query() ?? '') ?? []);

  function close(): void {
    batch(() => {
      setOpen(false);
      setQuery(undefined);
      setActive(-1);
    });
  }

  const entries = createMemo((): Entry[] => {
    const closing = (act: () => void) => (): void => {
      close();
      act();
    };
    const shown = found()
      .slice(0, MAX_SHOWN)
      .map(({ value, label, detail }): Entry => {
        const kind = value === props.value ? 'chosen' : 'option';
        return { label, detail, kind, choose: closing(() => props.onChange(value)) };
      });
    const { create } = props;
    if (!create) return shown;
    const text = query()?.trim() ?? '';
    return [
      ...shown,
      { label: create.label(text), kind: 'create', choose: closing(() => create.onSelect(text)) },
    ];
  });

  function note(): string | undefined {
    if (found().length === 0) return t(phrases.nothing);
    return found().length > MAX_SHOWN ? t(phrases.more) : undefined;
  }

  function type(text: string): void {
    batch(() => {
      setQuery(text);
      setOpen(true);
      setActive(text === '' ? -1 : 0);
      if (text === '') props.onChange('');
    });
  }

  function press(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const entry = open() ? entries()[active()] : undefined;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      setOpen(true);
      const count = Math.max(entries().length, 1);
      setActive((index) => (event.key === 'ArrowDown' ? index + 1 : Math.max(index, 0) - 1 + count) % count);
    } else if (event.key === 'Enter' && open()) {
      event.preventDefault();
      entry?.choose();
    } else if (event.key === 'Tab' && query() && entry?.kind === 'option') {
      entry.choose();
    } else if (event.key === 'Escape' && open()) {
      // A dialog around the field stays open.
      event.stopPropagation();
      close();
    }
  }

  return (
    <Field of={props}>
      {(control) => (
        <ComboboxInput
          control={control()}
          label={props.label}
          icon={<ChevronsUpDown class="input-chevron" />}
          placeholder={props.placeholder}
          text={query() ?? chosenLabel() ?? ''}
          open={open()}
          entries={entries()}
          active={active()}
          note={note()}
          onActivate={setActive}
          onType={type}
          onClick={(input) => {
            if (!open()) input.select();
            setOpen(true);
          }}
          onBlur={close}
          onKeyDown={press}
        />
      )}
    </Field>
  );
}
