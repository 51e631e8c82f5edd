import { Dialog as Base } from '@kobalte/core/dialog';
import X from 'lucide-solid/icons/x';
import { type JSX, type ParentProps, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { createForm } from '../forms/create-form';
import { Form, FormActions, SubmitButton } from '../forms/form';
import { words } from '../phrases';
import { Button, IconButton } from './button';
import './dialog.css';

interface DialogProps {
  open: boolean;
  onClose: () => void;
  title: string;
  description?: string;
  /** `large` suits a photo or a table; `drawer` comes in from the left. */
  size?: 'large' | 'drawer';
}

/** A bottom sheet on a phone. Its children exist only while it is open; end them with `FormActions`. */
export function Dialog(props: ParentProps<DialogProps>): JSX.Element {
  // Unmounted at once, so that closing never renders the children with the state that closed it.
  return (
    <Show when={props.open}>
      {/* A portal leaves an empty text behind, which Solid would confuse with an empty text beside it. */}
      <span hidden>
        <OpenDialog {...props} />
      </span>
    </Show>
  );
}

function OpenDialog(props: ParentProps<DialogProps>): JSX.Element {
  const opener = document.activeElement;
  const openedOn = location.pathname;
  let content: HTMLDivElement | undefined;

  function focusFirst(event: Event): void {
    event.preventDefault();
    (content?.querySelector<HTMLElement>('[autofocus]') ?? content)?.focus();
  }

  function focusOpener(event: Event): void {
    event.preventDefault();
    // A dialog that has led to another page leaves the keyboard there.
    if (opener instanceof HTMLElement && location.pathname === openedOn) opener.focus();
  }

  return (
    <Base open onOpenChange={() => props.onClose()}>
      <Base.Portal>
        <Base.Overlay class="dialog-scrim" data-size={props.size}>
          <Base.Content
            ref={content}
            class="dialog"
            onOpenAutoFocus={focusFirst}
            onCloseAutoFocus={focusOpener}
          >
            <div class="dialog-header">
              <div>
                <Base.Title>{props.title}</Base.Title>
                <Show when={props.description}>
                  <Base.Description class="muted">{props.description}</Base.Description>
                </Show>
              </div>
              <IconButton icon={X} label={t(words.close)} onClick={() => props.onClose()} />
            </div>
            <div class="dialog-body">{props.children}</div>
          </Base.Content>
        </Base.Overlay>
      </Base.Portal>
    </Base>
  );
}

interface ConfirmDialogProps extends Omit<DialogProps, 'size'> {
  confirmLabel: string;
  danger?: boolean;
  /** The dialog closes when this succeeds, and shows what it throws. */
  onConfirm: () => unknown;
}

/** For what cannot be undone. Anything else is done at once, and offers Undo in a toast. */
export function ConfirmDialog(props: ParentProps<ConfirmDialogProps>): JSX.Element {
  function Question(): JSX.Element {
    const form = createForm({
      initial: {},
      async submit() {
        await props.onConfirm();
        props.onClose();
      },
    });
    return (
      <Form form={form}>
        {props.children}
        <FormActions>
          <Button autofocus={props.danger} onClick={() => props.onClose()}>
            {t(words.cancel)}
          </Button>
          <SubmitButton autofocus={!props.danger} variant={props.danger ? 'danger' : 'primary'}>
            {props.confirmLabel}
          </SubmitButton>
        </FormActions>
      </Form>
    );
  }
  return (
    <Dialog open={props.open} onClose={props.onClose} title={props.title} description={props.description}>
      <Question />
    </Dialog>
  );
}
