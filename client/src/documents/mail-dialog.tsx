import type { Phrase } from '@kladde/sync-protocol/phrase';
import Send from 'lucide-solid/icons/send';
import type { JSX } from 'solid-js';
import { OnlineButton } from '../administration/online';
import { t } from '../language/locale';
import { Button } from '../ui/button';
import { createForm } from '../ui/create-form';
import { Dialog } from '../ui/dialog';
import { Form, FormActions } from '../ui/form';
import { words } from '../ui/phrases';
import { TextArea, TextField } from '../ui/text-field';
import { toast } from '../ui/toast';

export const mailWords = {
  title: { de: 'Per E-Mail senden', en: 'Send by e-mail' },
  to: { de: 'An', en: 'To' },
  message: { de: 'Nachricht', en: 'Message' },
  messageHint: {
    de: 'Bleibt sie leer, geht ein kurzes Anschreiben mit.',
    en: 'If it is left empty, a short letter goes with it.',
  },
  send: { de: 'Senden', en: 'Send' },
  sent: { de: 'Gesendet an {to}', en: 'Sent to {to}' },
} satisfies Record<string, Phrase>;

export interface Letter {
  to: string;
  message: string;
}

interface MailDialogProps {
  /** Names what is attached. */
  description: string;
  initial: Letter;
  send: (letter: Letter, opening: symbol) => Promise<unknown>;
  onClose: () => void;
}

export function MailDialog(props: MailDialogProps): JSX.Element {
  const opening = Symbol();
  const form = createForm({
    initial: props.initial,
    async submit(letter) {
      await props.send(letter, opening);
      toast(t(mailWords.sent, { to: letter.to }));
      props.onClose();
    },
  });
  return (
    <Dialog open title={t(mailWords.title)} description={props.description} onClose={props.onClose}>
      <Form form={form}>
        <TextField required autofocus type="email" label={t(mailWords.to)} {...form.field('to')} />
        <TextArea
          rows={6}
          label={t(mailWords.message)}
          hint={t(mailWords.messageHint)}
          {...form.field('message')}
        />
        <FormActions>
          <Button onClick={() => props.onClose()}>{t(words.cancel)}</Button>
          <OnlineButton type="submit" icon={Send}>
            {t(mailWords.send)}
          </OnlineButton>
        </FormActions>
      </Form>
    </Dialog>
  );
}
