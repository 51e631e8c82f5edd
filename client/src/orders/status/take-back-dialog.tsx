import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, type JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { ConfirmDialog } from '../../ui/controls/dialog';
import { TextField } from '../../ui/fields/text-field';

const phrases = {
  reason: { de: 'Grund', en: 'Reason' },
  noted: {
    de: 'Er kommt als interne Notiz zum Auftrag.',
    en: 'It is added to the order as an internal note.',
  },
} satisfies Record<string, Phrase>;

/** Says what follows from taking something back, and asks for the reason. */
export function TakeBackDialog(props: {
  action: Phrase;
  outcome: Phrase;
  onConfirm: (reason: string) => Promise<unknown>;
  onClose: () => void;
}): JSX.Element {
  const [reason, setReason] = createSignal('');
  return (
    <ConfirmDialog
      open
      title={`${t(props.action)}?`}
      description={t(props.outcome)}
      confirmLabel={t(props.action)}
      onConfirm={() => props.onConfirm(reason())}
      onClose={props.onClose}
    >
      <TextField
        required
        autofocus
        label={t(phrases.reason)}
        hint={t(phrases.noted)}
        value={reason()}
        onChange={setReason}
      />
    </ConfirmDialog>
  );
}
