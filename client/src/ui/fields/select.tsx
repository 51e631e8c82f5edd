import ChevronDown from 'lucide-solid/icons/chevron-down';
import { createEffect, createSignal, Index, type JSX, Show } from 'solid-js';
import { Field, type FieldProps } from './field';
import type { Option } from './option';

interface SelectProps<Value extends string> extends FieldProps<Value> {
  options: readonly Option<NoInfer<Value>>[];
  /** Adds a first entry with this text, whose value is ''. */
  placeholder?: string;
}

export function Select<Value extends string>(props: SelectProps<Value>): JSX.Element {
  const [select, setSelect] = createSignal<HTMLSelectElement>();
  // Runs after the options have changed too, which would otherwise move the selection.
  createEffect(() => {
    const element = select();
    if (element) element.value = props.options.find((option) => option.value === props.value)?.value ?? '';
  });
  return (
    <Field of={props}>
      {(control) => (
        <div class="input">
          <select
            {...control()}
            ref={setSelect}
            onChange={(event) => props.onChange(event.currentTarget.value as Value)}
          >
            <Show when={props.placeholder !== undefined}>
              <option value="">{props.placeholder}</option>
            </Show>
            <Index each={props.options}>
              {(option) => <option value={option().value}>{option().label}</option>}
            </Index>
          </select>
          <ChevronDown class="input-chevron" />
        </div>
      )}
    </Field>
  );
}
