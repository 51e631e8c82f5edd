import type { Mailed } from '@kladde/shared/company/mail/mailings';
import { type Mailing, mailingInDoubt } from '@kladde/shared/company/mail/mailings';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { fieldOf } from '@kladde/sync-protocol/table';
import Send from 'lucide-solid/icons/send';
import { createMemo, createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { Checkbox } from '../../ui/fields/choices';
import { TextArea, TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { Form, FormActions } from '../../ui/forms/form';
import { words } from '../../ui/phrases';
import { OnlineButton } from '../administration/online';
import { announceMail, announceOutcome, MailingBanner } from './mail-state';

export const mailWords = {
  title: { de: 'Per E-Mail senden', en: 'Send by e-mail' },
  to: { de: 'An', en: 'To' },
  message: { de: 'Nachricht', en: 'Message' },
  messageHint: {
    de: 'Bleibt sie leer, geht ein kurzes Anschreiben mit.',
    en: 'If it is left empty, a short letter goes with it.',
  },
  send: { de: 'Senden', en: 'Send' },
  despite: {
    de: 'Trotzdem senden, auch wenn die E-Mail dann doppelt ankommt',
    en: 'Send all the same, even if the e-mail then arrives twice',
  },
} satisfies Record<string, Phrase>;

interface Letter {
  to: string;
  message: string;
}

interface MailDialogProps {
  /** Names what is attached. */
  description: string;
  initial: Letter;
  /** The route that sends it. */
  path: string;
  /** Reads the document from the store, also after the dialog has closed. */
  find: () => Mailed | undefined;
  onClose: () => void;
}

function isUnconfirmed(failure: unknown): boolean {
  return failure instanceof Refusal && fieldOf(failure.details ?? {}, 'reason') === 'mail_unknown';
}

export function MailDialog(props: MailDialogProps): JSX.Element {
  const store = useStore();
  const opening = Symbol();
  const [despite, setDespite] = createSignal<string>();

  async function send(letter: Letter): Promise<void> {
    const { description, find } = props;
    const body = { ...letter, despite: despite(), background: true };
    const answer = await api.post<Mailed>(props.path, body, opening);
    const last = answer.mailings?.at(-1);
    const running = last?.status === 'sending' && last.id !== body.despite ? last : undefined;
    announceMail(running ? 'sending' : 'sent', description, letter.to);
    if (running) announceOutcome(description, running, answer, find);
  }

  const form = createForm({
    initial: props.initial,
    async submit(letter) {
      try {
        await send(letter);
      } catch (failure) {
        if (!isUnconfirmed(failure)) throw failure;
        announceMail('unknown', props.description, letter.to);
      } finally {
        store.syncNow();
      }
      props.onClose();
    },
  });
  // While the form is submitted, the store shows the user's own e-mail, which is no reason for a warning.
  const doubt = createMemo<Mailing | undefined>((shown) =>
    form.submitting() ? shown : mailingInDoubt(props.find()?.mailings ?? null),
  );
  const needsConsent = (): boolean => doubt() !== undefined && doubt()?.id !== despite();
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
        <Show when={doubt()}>
          {(mailing) => (
            <>
              <MailingBanner mailing={mailing()} />
              <Checkbox
                label={t(mailWords.despite)}
                value={!needsConsent()}
                onChange={(isTicked) => setDespite(isTicked ? mailing().id : undefined)}
              />
            </>
          )}
        </Show>
        <FormActions>
          <Button onClick={() => props.onClose()}>{t(words.cancel)}</Button>
          <OnlineButton type="submit" icon={Send} disabled={needsConsent()}>
            {t(mailWords.send)}
          </OnlineButton>
        </FormActions>
      </Form>
    </Dialog>
  );
}
