import { batch, createEffect, createSignal, type JSX } from 'solid-js';
import { Field, type FieldProps } from './field';

export interface Notation {
  /** The value that a typed text means, or undefined if it means none. */
  read(text: string): string | undefined;
  /** How a value is written, or undefined if it is no value but a text that could not be read. */
  write(value: string): string | undefined;
  problem(): string;
}

/**
 * A field whose text stands for a value. It reports '' when empty, and a text that it cannot read as typed,
 * so that a draft keeps it; a form does not submit until that is mended.
 */
export function ParsedField(props: {
  of: FieldProps<string>;
  notation: Notation;
  attributes: JSX.InputHTMLAttributes<HTMLInputElement> & { 'data-number'?: true };
  children?: JSX.Element;
}): JSX.Element {
  const [input, setInput] = createSignal<HTMLInputElement>();
  const [typed, setTyped] = createSignal<{ text: string; value: string }>();
  const value = (): string => props.of.value ?? '';
  const text = (): string => {
    const latest = typed();
    return latest?.value === value() ? latest.text : (props.notation.write(value()) ?? value());
  };

  createEffect(() => {
    const readable = value() === '' || props.notation.write(value()) !== undefined;
    input()?.setCustomValidity(readable ? '' : props.notation.problem());
  });

  function take(entered: string): void {
    const meant = props.notation.read(entered) ?? entered.trim();
    batch(() => {
      setTyped({ text: entered, value: meant });
      props.of.onChange(meant);
    });
  }

  return (
    <Field of={props.of}>
      {(control) => (
        <div class="input">
          <input
            {...control()}
            {...props.attributes}
            ref={setInput}
            autocomplete="off"
            value={text()}
            onInput={(event) => take(event.currentTarget.value)}
            onBlur={(event) => {
              setTyped(undefined);
              if (value() !== '') event.currentTarget.checkValidity();
            }}
          />
          {props.children}
        </div>
      )}
    </Field>
  );
}
