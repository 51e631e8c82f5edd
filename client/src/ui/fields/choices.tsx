import Check from 'lucide-solid/icons/check';
import Plus from 'lucide-solid/icons/plus';
import { createUniqueId, Index, type JSX, Show } from 'solid-js';
import { createControl, FieldGroup, type FieldProps } from './field';
import type { Option } from './option';
import './choices.css';

/** A native input flips by itself. This flips it back if the owner did not take the change. */
function report(input: HTMLInputElement, change: (checked: boolean) => void, current: () => boolean): void {
  change(input.checked);
  input.checked = current();
}

function Toggle(props: { of: FieldProps<boolean>; role?: 'switch' }): JSX.Element {
  const { control, Note } = createControl(props.of);
  const checked = (): boolean => props.of.value ?? false;
  return (
    <div class="toggle">
      <label>
        <input
          {...control()}
          type="checkbox"
          role={props.role}
          checked={checked()}
          onChange={(event) => report(event.currentTarget, props.of.onChange, checked)}
        />
        <span classList={{ 'visually-hidden': props.of.hideLabel }}>{props.of.label}</span>
      </label>
      <Note />
    </div>
  );
}

export function Checkbox(props: FieldProps<boolean>): JSX.Element {
  return <Toggle of={props} />;
}

/** For a setting that takes effect at once. */
export function Switch(props: FieldProps<boolean>): JSX.Element {
  return <Toggle of={props} role="switch" />;
}

/** One of two to five short options, all in view. */
export function SegmentedControl<Value extends string>(
  props: FieldProps<Value> & { options: readonly Option<NoInfer<Value>>[]; wide?: boolean },
): JSX.Element {
  const group = createUniqueId();
  return (
    <FieldGroup of={props}>
      <div class="segments" data-wide={props.wide || undefined}>
        <Index each={props.options}>
          {(option) => (
            <label>
              <input
                type="radio"
                name={group}
                checked={option().value === props.value}
                onChange={() => props.onChange(option().value)}
              />
              {option().label}
            </label>
          )}
        </Index>
      </div>
    </FieldGroup>
  );
}

/** Any number of a handful of options, all in view. For many options, take `MultiSelect`. */
export function ChipGroup<Value extends string>(
  props: Omit<FieldProps<Value[]>, 'value'> & {
    value: readonly Value[];
    options: readonly Option<NoInfer<Value>>[];
  },
): JSX.Element {
  return (
    <FieldGroup of={props}>
      <div class="chips">
        <Index each={props.options}>
          {(option) => {
            const checked = (): boolean => props.value.includes(option().value);
            function set(wanted: boolean): void {
              const others = props.value.filter((value) => value !== option().value);
              props.onChange(wanted ? [...others, option().value] : others);
            }
            return (
              <label class="chip" data-chosen={checked() || undefined}>
                <input
                  type="checkbox"
                  checked={checked()}
                  onChange={(event) => report(event.currentTarget, set, checked)}
                />
                <Show when={checked()} fallback={<Plus />}>
                  <Check />
                </Show>
                {option().label}
              </label>
            );
          }}
        </Index>
      </div>
    </FieldGroup>
  );
}
