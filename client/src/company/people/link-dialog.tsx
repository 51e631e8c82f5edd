import type { IssuedLink, LinkMail, LoginState } from '@kladde/shared/company/people/logins';
import type { User } from '@kladde/shared/company/people/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { createSignal, type JSX, onCleanup } from 'solid-js';
import { formatDateTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { Button } from '../../ui/controls/button';
import { CopyButton } from '../../ui/controls/copy-button';
import { Dialog } from '../../ui/controls/dialog';
import { Banner } from '../../ui/feedback/banner';
import { FormActions } from '../../ui/forms/form';
import { QrCode } from '../../ui/graphics/qr-code';
import { Stack } from '../../ui/layout/layout';
import { words } from '../../ui/phrases';
import './link-dialog.css';

const phrases = {
  invitation: { de: 'Einladung für {name}', en: 'Invitation for {name}' },
  reset: { de: 'Passwort-Link für {name}', en: 'Password link for {name}' },
  validity: {
    de: 'Der Link gilt einmal, bis {until}. Er wird nur jetzt angezeigt.',
    en: 'The link works once, until {until}. It is shown only now.',
  },
  sent: { de: 'Der Link ist per E-Mail an {email} gegangen.', en: 'The link has been mailed to {email}.' },
  failed: {
    de: 'Die E-Mail ließ sich nicht senden. Bitte geben Sie den Link selbst weiter.',
    en: 'The e-mail could not be sent. Please pass the link on yourself.',
  },
  sending: {
    de: 'Die E-Mail an {email} ist unterwegs. Die Antwort des Mailservers steht noch aus.',
    en: 'The e-mail to {email} is on its way. The mail server has yet to answer.',
  },
  unknown: {
    de: 'Der Mailserver hat die E-Mail nicht bestätigt. Kommt sie nicht an, geben Sie den Link bitte selbst weiter.',
    en: 'The mail server did not confirm the e-mail. If it does not arrive, please pass the link on yourself.',
  },
  off: {
    de: 'Geben Sie den Link nur dieser Person. Wer ihn hat, kann das Passwort wählen.',
    en: 'Give the link to this person only. Whoever has it can choose the password.',
  },
  code: { de: 'QR-Code mit dem Link', en: 'QR code with the link' },
  copy: { de: 'Link kopieren', en: 'Copy link' },
} satisfies Record<string, Phrase>;

const tones = {
  sent: 'success',
  failed: 'warning',
  off: 'accent',
  sending: 'accent',
  unknown: 'warning',
} as const;

const POLL_MS = 3000;

/** What has become of the link's e-mail. While that is under way, the server is asked again. */
function createLinkMail(userId: string, first: LinkMail): () => LinkMail {
  const [mail, setMail] = createSignal(first);
  async function ask(): Promise<void> {
    try {
      const { items } = await api.get<{ items: LoginState[] }>('/logins');
      setMail((known) => items.find(({ id }) => id === userId)?.linkMail ?? known);
    } catch (failure) {
      // A refusal is ignored, since the next poll asks again.
      if (!(failure instanceof Refusal)) throw failure;
    }
  }
  const timer = setInterval(() => mail() === 'sending' && ask(), POLL_MS);
  onCleanup(() => clearInterval(timer));
  return mail;
}

export function LinkDialog(props: { user: User; link: IssuedLink; onClose: () => void }): JSX.Element {
  const mail = createLinkMail(props.user.id, props.link.mail);
  return (
    <Dialog
      open
      onClose={props.onClose}
      title={t(phrases[props.link.purpose], { name: props.user.name })}
      description={t(phrases.validity, { until: formatDateTime(props.link.expiresAt) })}
    >
      <Stack>
        <Banner tone={tones[mail()]}>{t(phrases[mail()], { email: props.user.email ?? '' })}</Banner>
        <QrCode content={props.link.url} label={t(phrases.code)} />
        <p class="access-link">{props.link.url}</p>
        <FormActions>
          <Button onClick={props.onClose}>{t(words.close)}</Button>
          <CopyButton text={props.link.url}>{t(phrases.copy)}</CopyButton>
        </FormActions>
      </Stack>
    </Dialog>
  );
}
