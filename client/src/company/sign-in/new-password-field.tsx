import { MIN_PASSWORD_LENGTH } from '@kladde/shared/company/people/logins';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { TextField } from '../../ui/fields/text-field';
import type { FieldBinding } from '../../ui/forms/create-form';

const phrases = {
  label: { de: 'Neues Passwort', en: 'New password' },
  hint: {
    de: 'Mindestens {length} Zeichen. Am sichersten ist ein ganzer Satz.',
    en: 'At least {length} characters. A whole sentence is safest.',
  },
} satisfies Record<string, Phrase>;

export function NewPasswordField(props: FieldBinding<string> & { autofocus?: boolean }): JSX.Element {
  return (
    <TextField
      label={t(phrases.label)}
      hint={t(phrases.hint, { length: MIN_PASSWORD_LENGTH })}
      type="password"
      autocomplete="new-password"
      required
      {...props}
    />
  );
}
