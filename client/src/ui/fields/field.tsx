import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createEffect, createSignal, createUniqueId, type JSX, on, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import './field.css';

const phrases = {
  required: { de: 'Bitte ausfüllen.', en: 'Please fill this in.' },
} satisfies Record<string, Phrase>;

/** What every field takes. `form.field(name)` supplies `name`, `value`, `onChange` and `error`. */
export interface FieldProps<Value> {
  label: string;
  /** For a field whose place says what it is, such as a table cell. Screen readers still get the label. */
  hideLabel?: boolean;
  name?: string;
  value: Value | null | undefined;
  onChange: (value: Value) => void;
  hint?: string;
  error?: string;
  required?: boolean;
  disabled?: boolean;
  autofocus?: boolean;
}

type FrameProps = Omit<FieldProps<unknown>, 'onChange'>;

export interface Control {
  readonly id: string;
  readonly name: string | undefined;
  readonly required: boolean | undefined;
  readonly disabled: boolean | undefined;
  readonly autofocus: boolean | undefined;
  readonly 'aria-invalid': true | undefined;
  readonly 'aria-describedby': string | undefined;
  readonly onInvalid: (
    event: Event & { currentTarget: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement },
  ) => void;
}

/** The attributes that tie a control to its label and its note, and the note itself. */
export function createControl(props: FrameProps): { control: () => Control; Note: () => JSX.Element } {
  const id = createUniqueId();
  const [ownError, setOwnError] = createSignal<string>();
  createEffect(
    on(
      () => props.value,
      () => setOwnError(undefined),
    ),
  );
  const error = (): string | undefined => ownError() ?? props.error;
  const note = (): string | undefined => error() ?? props.hint;

  return {
    control: () => ({
      id,
      name: props.name,
      required: props.required,
      disabled: props.disabled,
      autofocus: props.autofocus,
      'aria-invalid': error() ? true : undefined,
      'aria-describedby': note() ? `${id}-note` : undefined,
      onInvalid: ({ currentTarget: input }) =>
        setOwnError(input.validity.valueMissing ? t(phrases.required) : input.validationMessage),
    }),
    Note: () => (
      <Show when={note()}>
        <p id={`${id}-note`} class="field-note" data-error={error() ? '' : undefined}>
          {note()}
        </p>
      </Show>
    ),
  };
}

/** A label above one control, and its hint or error below. */
export function Field(props: {
  of: FrameProps;
  children: (control: () => Control) => JSX.Element;
}): JSX.Element {
  const { control, Note } = createControl(props.of);
  const input = props.children(control);
  return (
    <div class="field">
      <label
        for={control().id}
        class={props.of.hideLabel ? 'visually-hidden' : 'field-label'}
        data-required={props.of.required || undefined}
      >
        {props.of.label}
      </label>
      {input}
      <Note />
    </div>
  );
}

/** The same for several controls that make one value. */
export function FieldGroup(props: { of: FrameProps; children: JSX.Element }): JSX.Element {
  const { control, Note } = createControl(props.of);
  return (
    <fieldset
      name={props.of.name}
      disabled={props.of.disabled}
      aria-describedby={control()['aria-describedby']}
      data-invalid={control()['aria-invalid']}
    >
      <legend class={props.of.hideLabel ? 'visually-hidden' : 'field-label'}>{props.of.label}</legend>
      {props.children}
      <Note />
    </fieldset>
  );
}
