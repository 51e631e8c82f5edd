import type { Mailed, Mailing } from '@kladde/shared/company/mail/mailings';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Clock from 'lucide-solid/icons/clock';
import { createEffect, createRoot, Index, type JSX } from 'solid-js';
import { formatDateTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { Banner } from '../../ui/feedback/banner';
import { toast } from '../../ui/feedback/toast';

const titles: Record<Mailing['status'], Phrase> = {
  sending: { de: 'E-Mail ist unterwegs', en: 'E-mail on its way' },
  refused: { de: 'E-Mail nicht gesendet', en: 'E-mail not sent' },
  unknown: { de: 'Versand unbestätigt', en: 'E-mail unconfirmed' },
};

const explanations: Record<Mailing['status'], Phrase> = {
  sending: {
    de: 'An {to}, {when}. Die Antwort des Mailservers steht noch aus.',
    en: 'To {to}, {when}. The mail server has yet to answer.',
  },
  refused: {
    de: 'An {to}, {when}. Der Mailserver hat sie nicht angenommen.',
    en: 'To {to}, {when}. The mail server did not take it.',
  },
  unknown: {
    de: 'An {to}, {when}. Die E-Mail kann angekommen sein. Bitte fragen Sie dort nach.',
    en: 'To {to}, {when}. It may have arrived. Please ask the recipient.',
  },
};

const news = {
  sent: { de: '{name}: gesendet an {to}', en: '{name}: sent to {to}' },
  sending: { de: '{name}: unterwegs an {to}', en: '{name}: on its way to {to}' },
  refused: { de: '{name}: nicht gesendet an {to}', en: '{name}: not sent to {to}' },
  unknown: { de: '{name}: Versand an {to} unbestätigt', en: '{name}: e-mail to {to} unconfirmed' },
} satisfies Record<string, Phrase>;

const tones = { sending: 'accent', refused: 'danger', unknown: 'warning' } as const;

export function MailingBanner(props: { mailing: Mailing }): JSX.Element {
  const status = (): Mailing['status'] => props.mailing.status;
  return (
    <Banner
      tone={tones[status()]}
      title={t(titles[status()])}
      icon={status() === 'sending' ? Clock : undefined}
    >
      {t(explanations[status()], { to: props.mailing.sentTo, when: formatDateTime(props.mailing.startedAt) })}
    </Banner>
  );
}

/** The e-mails of a document that are under way, refused or unconfirmed. */
export function MailingBanners(props: { of: Mailed }): JSX.Element {
  return <Index each={props.of.mailings}>{(mailing) => <MailingBanner mailing={mailing()} />}</Index>;
}

export function announceMail(state: keyof typeof news, name: string, to: string): void {
  const isFailure = state === 'refused' || state === 'unknown';
  toast(t(news[state], { name, to }), { tone: isFailure ? 'danger' : 'success' });
}

/** Tells the sender how a slow e-mail has ended, on whichever page they are by then. */
export function announceOutcome(
  name: string,
  mailing: Mailing,
  answer: Mailed,
  find: () => Mailed | undefined,
): void {
  createRoot((dispose) =>
    createEffect(() => {
      const stored = find();
      const listed = stored?.mailings?.find(
        ({ id, startedAt }) => id === mailing.id && startedAt === mailing.startedAt,
      );
      const isSent = (stored?.sentAt ?? '') > (answer.sentAt ?? '');
      const state = listed?.status ?? (isSent ? 'sent' : 'sending');
      if (state === 'sending') return;
      dispose();
      announceMail(state, name, mailing.sentTo);
    }),
  );
}
