import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import type { JSX } from 'solid-js';
import { t } from '../../../base/language/locale';
import { lock } from '../../../store/account';
import { setPin } from '../../../store/pins/unlock';
import { useStore } from '../../../store/store';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import { createForm } from '../../../ui/forms/create-form';
import { Form, FormActions, SubmitButton } from '../../../ui/forms/form';
import { words } from '../../../ui/phrases';
import { PinField } from './pin-field';

const phrases = {
  title: { de: 'PIN für dieses Gerät wählen', en: 'Choose a PIN for this device' },
  lead: {
    de: 'Mit ihr kommen Sie auch ohne Netz zurück in Ihre Montageansicht. Für alles andere brauchen Sie Ihr Passwort.',
    en: 'It takes you back to your field view, even with no signal. Everything else needs your password.',
  },
  pin: { de: 'PIN (sechs Ziffern)', en: 'PIN (six digits)' },
  again: { de: 'PIN wiederholen', en: 'Repeat the PIN' },
  differs: { de: 'Die beiden PINs sind verschieden.', en: 'The two PINs differ.' },
  submit: { de: 'Speichern und sperren', en: 'Save and lock' },
} satisfies Record<string, Phrase>;

export default function SetPinDialog(props: { onClose: () => void }): JSX.Element {
  const store = useStore();
  const form = createForm({
    initial: { pin: '', again: '' },
    async submit({ pin, again }) {
      if (pin !== again) throw invalid('again', phrases.differs);
      await setPin(store.me(), pin);
      await lock();
    },
  });
  return (
    <Dialog open onClose={props.onClose} title={t(phrases.title)} description={t(phrases.lead)}>
      <Form form={form}>
        <PinField label={t(phrases.pin)} autofocus {...form.field('pin')} />
        <PinField label={t(phrases.again)} {...form.field('again')} />
        <FormActions>
          <Button onClick={props.onClose}>{t(words.cancel)}</Button>
          <SubmitButton>{t(phrases.submit)}</SubmitButton>
        </FormActions>
      </Form>
    </Dialog>
  );
}
