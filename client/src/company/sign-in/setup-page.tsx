import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useNavigate } from '@solidjs/router';
import Terminal from 'lucide-solid/icons/terminal';
import { createEffect, type JSX, Show } from 'solid-js';
import { locale, t } from '../../base/language/locale';
import { Banner } from '../../ui/feedback/banner';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { Form, SubmitButton } from '../../ui/forms/form';
import { createAddressState } from '../../ui/layout/address-state';
import { createSetUpState, setUp } from './first-run';
import { credentials } from './phrases';
import { SignInFrame } from './sign-in-frame';

const phrases = {
  title: { de: 'Kladde einrichten', en: 'Set up Kladde' },
  lead: {
    de: 'Legen Sie Ihren Betrieb und den ersten Zugang an. Dieser Zugang hat alle Rechte.',
    en: 'Create your business and its first account. That account has every right.',
  },
  linkNeeded: { de: 'Dafür brauchen Sie den Einrichtungslink', en: 'You need the set-up link for this' },
  whereLinkIs: {
    de: 'Der Server gibt ihn beim Start aus: im Terminal, in dem Sie Kladde gestartet haben, oder im Protokoll des Dienstes. Öffnen Sie ihn in diesem Browser.',
    en: 'The server prints it when it starts: in the terminal where you started Kladde, or in the log of the service. Open it in this browser.',
  },
  demoClosed: { de: 'Die Demo ist geschlossen', en: 'The demo is closed' },
  keepDemo: {
    de: 'Gelöscht wurde nichts. Haben Sie darin schon echt gearbeitet? Dann übernehmen Sie sie am Server mit „kladde keep-demo“, statt hier neu anzufangen.',
    en: 'Nothing has been deleted. Have you done real work in it? Then keep it with “kladde keep-demo” on the server, instead of starting afresh here.',
  },
  companyName: { de: 'Name des Betriebs', en: 'Business name' },
  name: { de: 'Ihr Name', en: 'Your name' },
  passwordHint: { de: 'Am sichersten ist ein ganzer Satz.', en: 'A whole sentence is safest.' },
  submit: { de: 'Betrieb anlegen', en: 'Create business' },
} satisfies Record<string, Phrase>;

export default function SetupPage(): JSX.Element {
  const navigate = useNavigate();
  const [token] = createAddressState('token');

  const state = createSetUpState();
  createEffect(() => state()?.needed === false && navigate('/', { replace: true }));

  const form = createForm({
    initial: { companyName: '', name: '', email: '', password: '' },
    async submit(values) {
      await setUp({ ...values, token: token(), locale: locale() });
      navigate('/', { replace: true });
    },
  });

  return (
    <SignInFrame title={t(phrases.title)} lead={t(phrases.lead)}>
      <Show when={state()?.demoClosed}>
        <Banner title={t(phrases.demoClosed)}>{t(phrases.keepDemo)}</Banner>
      </Show>
      <Show
        when={token()}
        fallback={
          <Banner icon={Terminal} title={t(phrases.linkNeeded)}>
            {t(phrases.whereLinkIs)}
          </Banner>
        }
      >
        <Form form={form}>
          <TextField
            label={t(phrases.companyName)}
            autocomplete="organization"
            required
            autofocus
            {...form.field('companyName')}
          />
          <TextField label={t(phrases.name)} autocomplete="name" required {...form.field('name')} />
          <TextField
            label={t(credentials.email)}
            type="email"
            autocomplete="username"
            required
            {...form.field('email')}
          />
          <TextField
            label={t(credentials.password)}
            hint={t(phrases.passwordHint)}
            type="password"
            autocomplete="new-password"
            required
            {...form.field('password')}
          />
          <SubmitButton wide>{t(phrases.submit)}</SubmitButton>
        </Form>
      </Show>
    </SignInFrame>
  );
}
