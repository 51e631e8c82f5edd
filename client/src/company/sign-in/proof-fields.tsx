import { CodeRequired } from '@kladde/shared/company/sign-in/answers';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { createSignal, type JSX, onMount } from 'solid-js';
import * as v from 'valibot';
import { t } from '../../base/language/locale';
import { TextField, type TextFieldProps } from '../../ui/fields/text-field';
import { Unfinished } from '../../ui/forms/create-form';

const phrases = {
  password: { de: 'Ihr Passwort', en: 'Your password' },
  code: { de: 'Code', en: 'Code' },
  hint: {
    de: 'Sechs Ziffern aus Ihrer Authenticator-App oder ein Notfallcode.',
    en: 'Six digits from your authenticator app, or a recovery code.',
  },
} satisfies Record<string, Phrase>;

type ProofProps = Omit<TextFieldProps, 'label'>;

export function OwnPasswordField(props: ProofProps): JSX.Element {
  return (
    <TextField
      label={t(phrases.password)}
      type="password"
      autocomplete="current-password"
      required
      {...props}
    />
  );
}

/** The field may appear in a form that is already open, and so takes the focus by itself. */
export function CodeField(props: ProofProps): JSX.Element {
  let frame: HTMLDivElement | undefined;
  onMount(() => props.autofocus && frame?.querySelector('input')?.focus());
  return (
    <div ref={frame}>
      <TextField
        label={t(phrases.code)}
        hint={t(phrases.hint)}
        autocomplete="one-time-code"
        required
        {...props}
      />
    </div>
  );
}

interface CodeStep {
  isAsked(): boolean;
  /** Runs a way of signing in, and notes if the server wants a code for it. */
  send(code: string, signIn: (code: string | undefined) => Promise<void>): Promise<void>;
}

export function createCodeStep(): CodeStep {
  const [isAsked, setAsked] = createSignal(false);
  return {
    isAsked,
    send: (code, signIn) =>
      signIn(code || undefined).catch((error: unknown) => {
        if (!(error instanceof Refusal && v.is(CodeRequired, error.details))) throw error;
        setAsked(true);
        throw new Unfinished();
      }),
  };
}
