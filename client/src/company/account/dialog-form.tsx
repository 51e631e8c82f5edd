import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX, ParentProps } from 'solid-js';
import { t } from '../../base/language/locale';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import type { FormState } from '../../ui/forms/create-form';
import { Form, FormActions } from '../../ui/forms/form';
import { words } from '../../ui/phrases';
import { OnlineButton } from '../administration/online';

interface DialogFormProps {
  form: FormState;
  title: Phrase;
  lead?: Phrase;
  submit: Phrase;
  size?: 'large';
  onClose: () => void;
}

/** A dialog around a form that only the server can take. */
export function DialogForm(props: ParentProps<DialogFormProps>): JSX.Element {
  return (
    <Dialog
      open
      size={props.size}
      onClose={props.onClose}
      title={t(props.title)}
      description={props.lead && t(props.lead)}
    >
      <Form form={props.form}>
        {props.children}
        <FormActions>
          <Button onClick={props.onClose}>{t(words.cancel)}</Button>
          <OnlineButton type="submit">{t(props.submit)}</OnlineButton>
        </FormActions>
      </Form>
    </Dialog>
  );
}
