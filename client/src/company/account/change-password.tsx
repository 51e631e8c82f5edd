import type { Me } from '@kladde/shared/base/me';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { acceptSignIn } from '../../store/account';
import { api } from '../../store/network/api';
import { toast } from '../../ui/feedback/toast';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { words } from '../../ui/phrases';
import { NewPasswordField } from '../sign-in/new-password-field';
import { passwordWords } from '../sign-in/phrases';
import { DialogForm } from './dialog-form';

const phrases = {
  lead: {
    de: 'Auf Ihren anderen Geräten melden Sie sich danach neu an.',
    en: 'On your other devices, you sign in again afterwards.',
  },
  current: { de: 'Bisheriges Passwort', en: 'Current password' },
  changed: { de: 'Passwort geändert', en: 'Password changed' },
} satisfies Record<string, Phrase>;

export function ChangePasswordDialog(props: { onClose: () => void }): JSX.Element {
  const form = createForm({
    initial: { currentPassword: '', password: '' },
    async submit(values) {
      acceptSignIn(await api.post<Me>('/me/password', values));
      toast(t(phrases.changed));
      props.onClose();
    },
  });
  return (
    <DialogForm
      form={form}
      title={passwordWords.change}
      lead={phrases.lead}
      submit={words.save}
      onClose={props.onClose}
    >
      <TextField
        label={t(phrases.current)}
        type="password"
        autocomplete="current-password"
        required
        autofocus
        {...form.field('currentPassword')}
      />
      <NewPasswordField {...form.field('password')} />
    </DialogForm>
  );
}
