import { createSignal, type JSX, Show } from 'solid-js';
import type { Control } from '../field';
import { ComboboxList, type Entry } from './combobox-list';

interface ComboboxInputProps {
  control: Control;
  label: string;
  icon: JSX.Element;
  placeholder: string | undefined;
  text: string;
  open: boolean;
  entries: readonly Entry[];
  active: number;
  note: string | undefined;
  onActivate: (index: number) => void;
  onType: (text: string) => void;
  onClick: (input: HTMLInputElement) => void;
  onBlur: () => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** An input and its list, tied together for screen readers. What typing and keys do is up to its owner. */
export function ComboboxInput(props: ComboboxInputProps): JSX.Element {
  const [anchor, setAnchor] = createSignal<HTMLElement>();
  const listId = (): string => `${props.control.id}-list`;
  return (
    <div class="input combobox" ref={setAnchor}>
      <input
        {...props.control}
        role="combobox"
        autocomplete="off"
        aria-autocomplete="list"
        aria-expanded={props.open}
        aria-controls={props.open ? listId() : undefined}
        aria-activedescendant={props.entries[props.active] ? `${listId()}-${props.active}` : undefined}
        placeholder={props.placeholder}
        value={props.text}
        onInput={(event) => props.onType(event.currentTarget.value)}
        onClick={(event) => props.onClick(event.currentTarget)}
        onBlur={() => props.onBlur()}
        on:keydown={(event) => props.onKeyDown(event)}
      />
      {props.icon}
      <Show when={props.open && anchor()}>
        {(element) => (
          <ComboboxList
            id={listId()}
            label={props.label}
            anchor={element()}
            entries={props.entries}
            active={props.active}
            onActivate={props.onActivate}
            note={props.note}
          />
        )}
      </Show>
    </div>
  );
}
