import { type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { Icon } from '../graphics/icon';
import { Field, type FieldProps } from './field';

export interface TextFieldProps extends FieldProps<string> {
  type?: 'text' | 'email' | 'tel' | 'password' | 'search';
  inputMode?: 'numeric';
  /** Off unless given, since most fields are about someone other than the user. */
  autocomplete?: string;
  placeholder?: string;
  icon?: Icon;
  suffix?: string;
}

export function TextField(props: TextFieldProps): JSX.Element {
  // A native e-mail input rewrites a domain with an umlaut, and has a check of its own that differs from ours.
  const isEmail = (): boolean => props.type === 'email';
  return (
    <Field of={props}>
      {(control) => (
        <div class="input">
          <Dynamic component={props.icon} />
          <input
            {...control()}
            type={isEmail() ? 'text' : (props.type ?? 'text')}
            inputmode={isEmail() ? 'email' : props.inputMode}
            autocapitalize={isEmail() ? 'none' : undefined}
            spellcheck={isEmail() ? false : undefined}
            autocomplete={props.autocomplete ?? 'off'}
            placeholder={props.placeholder}
            value={props.value ?? ''}
            onInput={(event) => props.onChange(event.currentTarget.value)}
          />
          <Show when={props.suffix}>
            <span class="input-suffix">{props.suffix}</span>
          </Show>
        </div>
      )}
    </Field>
  );
}

/** Grows with its text, from `rows` lines. */
export function TextArea(props: FieldProps<string> & { rows?: number; placeholder?: string }): JSX.Element {
  return (
    <Field of={props}>
      {(control) => (
        <div class="input" style={{ '--rows': props.rows ?? 3 }}>
          <textarea
            {...control()}
            placeholder={props.placeholder}
            value={props.value ?? ''}
            onInput={(event) => props.onChange(event.currentTarget.value)}
          />
        </div>
      )}
    </Field>
  );
}
