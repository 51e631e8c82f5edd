import { createContext, type JSX, onMount, type ParentProps, Show, useContext } from 'solid-js';
import { t } from '../../base/language/locale';
import { Button, type ButtonProps } from '../controls/button';
import { Banner } from '../feedback/banner';
import { words } from '../phrases';
import type { FormState } from './create-form';
import './form.css';

const FormContext = createContext<FormState>();

/** Stacks its children, and shows the error that belongs to no field above them. Ctrl+Enter submits. */
export function Form(props: ParentProps<{ form: FormState; label?: string }>): JSX.Element {
  let element: HTMLFormElement | undefined;
  // The browser honours `autofocus` only once per page load.
  onMount(() => element?.querySelector<HTMLElement>('[autofocus]')?.focus());
  return (
    <form
      ref={element}
      class="form"
      aria-label={props.label}
      novalidate
      onSubmit={(event) => {
        event.preventDefault();
        void props.form.submit(event.currentTarget);
      }}
      on:keydown={(event) => {
        if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) event.currentTarget.requestSubmit();
      }}
    >
      <Show when={props.form.error()}>
        <div class="form-error" tabindex={-1}>
          <Banner tone="danger">{props.form.error()}</Banner>
        </div>
      </Show>
      <FormContext.Provider value={props.form}>{props.children}</FormContext.Provider>
    </form>
  );
}

/** Fields side by side, in equal parts or by `columns` (`1fr 3fr`). They stack on a phone, unless `keep` is set. */
export function FormRow(props: ParentProps<{ columns?: string; keep?: boolean }>): JSX.Element {
  return (
    <div class="form-row" data-keep={props.keep || undefined} style={{ '--columns': props.columns }}>
      {props.children}
    </div>
  );
}

/** The buttons that end a form or a dialog, with the main one last. */
export function FormActions(props: ParentProps): JSX.Element {
  return <div class="form-actions">{props.children}</div>;
}

export function SubmitButton(props: ButtonProps): JSX.Element {
  const form = useContext(FormContext);
  return <Button type="submit" variant="primary" busy={form?.submitting()} {...props} />;
}

/** The usual end of a form. Its children are the words on the main button, if that is not "Save". */
export function CancelOrSubmit(props: ParentProps<{ onCancel: () => void }>): JSX.Element {
  return (
    <FormActions>
      <Button onClick={() => props.onCancel()}>{t(words.cancel)}</Button>
      <SubmitButton>{props.children ?? t(words.save)}</SubmitButton>
    </FormActions>
  );
}
