import type { JSX, ParentProps } from 'solid-js';
import { t } from '../base/language/locale';
import { OnlineButton } from '../company/administration/online';
import { Button } from '../ui/controls/button';
import { Dialog } from '../ui/controls/dialog';
import type { FormState } from '../ui/forms/create-form';
import { Form, FormActions } from '../ui/forms/form';
import { words } from '../ui/phrases';

interface ServerDialogProps {
  title: string;
  description?: string;
  form: FormState;
  submitLabel: string;
  size?: 'large';
  danger?: boolean;
  disabled?: boolean;
  onClose: () => void;
}

/** A form for what only the server can do. */
export function ServerDialog(props: ParentProps<ServerDialogProps>): JSX.Element {
  return (
    <Dialog
      open
      size={props.size}
      title={props.title}
      description={props.description}
      onClose={props.onClose}
    >
      <Form form={props.form}>
        {props.children}
        <FormActions>
          <Button onClick={() => props.onClose()}>{t(props.danger ? words.close : words.cancel)}</Button>
          <OnlineButton type="submit" variant={props.danger ? 'danger' : 'primary'} disabled={props.disabled}>
            {props.submitLabel}
          </OnlineButton>
        </FormActions>
      </Form>
    </Dialog>
  );
}
