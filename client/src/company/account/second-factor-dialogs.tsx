import type { RecoveryCodes, SecondFactorKey } from '@kladde/shared/company/sign-in/answers';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { createForm } from '../../ui/forms/create-form';
import { QrCode } from '../../ui/graphics/qr-code';
import { CodeField, OwnPasswordField } from '../sign-in/proof-fields';
import { DialogForm } from './dialog-form';
import './account.css';

export const SECOND_FACTOR = '/me/second-factor';

export const tasks = {
  disable: { de: 'Ausschalten', en: 'Switch off' },
  'recovery-codes': { de: 'Neue Notfallcodes', en: 'New recovery codes' },
} satisfies Record<string, Phrase>;

const phrases = {
  title: { de: 'Zweiten Faktor einrichten', en: 'Set up the second factor' },
  next: { de: 'Weiter', en: 'Continue' },
  scan: {
    de: 'Scannen Sie den QR-Code mit einer Authenticator-App, oder tippen Sie den Schlüssel dort ein.',
    en: 'Scan the QR code with an authenticator app, or type the key into it.',
  },
  qrCode: { de: 'QR-Code mit dem Schlüssel', en: 'QR code with the key' },
  firstCode: {
    de: 'Die sechs Ziffern, die die App jetzt zeigt. Ihre anderen Geräte werden abgemeldet.',
    en: 'The six digits that the app now shows. Your other devices will be signed out.',
  },
  enable: { de: 'Einschalten', en: 'Switch on' },
  disable: {
    de: 'Danach genügt wieder das Passwort allein.',
    en: 'Afterwards the password alone is enough again.',
  },
  'recovery-codes': {
    de: 'Ihre bisherigen Notfallcodes verfallen.',
    en: 'Your present recovery codes will lapse.',
  },
} satisfies Record<string, Phrase>;

interface Ending {
  onClose: () => void;
  onDone: (answer: Partial<RecoveryCodes>) => void;
}

function KeyStep(props: Ending & { made: SecondFactorKey }): JSX.Element {
  const form = createForm({
    initial: { code: '' },
    submit: async (values) => props.onDone(await api.post<RecoveryCodes>(`${SECOND_FACTOR}/confirm`, values)),
  });
  return (
    <DialogForm
      form={form}
      title={phrases.title}
      lead={phrases.scan}
      submit={phrases.enable}
      onClose={props.onClose}
    >
      <QrCode content={props.made.uri} label={t(phrases.qrCode)} />
      <p class="secret">{props.made.secret.replace(/.{4}(?!$)/g, '$& ')}</p>
      <CodeField inputMode="numeric" hint={t(phrases.firstCode)} {...form.field('code')} />
    </DialogForm>
  );
}

export function SetUpDialog(props: Ending): JSX.Element {
  const [made, setMade] = createSignal<SecondFactorKey>();
  const form = createForm({
    initial: { currentPassword: '' },
    submit: async (values) => setMade(await api.post<SecondFactorKey>(SECOND_FACTOR, values)),
  });
  return (
    <Show
      when={made()}
      keyed
      fallback={
        <DialogForm form={form} title={phrases.title} submit={phrases.next} onClose={props.onClose}>
          <OwnPasswordField autofocus {...form.field('currentPassword')} />
        </DialogForm>
      }
    >
      {(key) => <KeyStep {...props} made={key} />}
    </Show>
  );
}

export function BothFactorsDialog(props: Ending & { task: keyof typeof tasks }): JSX.Element {
  const { task } = props;
  const form = createForm({
    initial: { currentPassword: '', code: '' },
    submit: async (values) =>
      props.onDone(await api.post<Partial<RecoveryCodes>>(`${SECOND_FACTOR}/${task}`, values)),
  });
  return (
    <DialogForm
      form={form}
      title={tasks[task]}
      lead={phrases[task]}
      submit={tasks[task]}
      onClose={props.onClose}
    >
      <OwnPasswordField autofocus {...form.field('currentPassword')} />
      <CodeField {...form.field('code')} />
    </DialogForm>
  );
}
