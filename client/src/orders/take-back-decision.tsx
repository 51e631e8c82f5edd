import { takeBackDecision } from '@kladde/shared/orders/change-orders';
import type { ChangeOrder } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../language/locale';
import { useStore } from '../store/store';
import { Button } from '../ui/button';
import { ConfirmDialog } from '../ui/dialog';
import { TextField } from '../ui/text-field';

const phrases = {
  takeBack: { de: 'Entscheidung zurücknehmen', en: 'Take back the decision' },
  proposed: {
    de: 'Der Nachtrag ist dann wieder ein Vorschlag und lässt sich ändern.',
    en: 'The change order is then a proposal again, and can be changed.',
  },
  withdrawn: {
    de: 'Der Nachtrag zählt dann endgültig nicht mehr zum Auftrag. Die Unterschrift bleibt erhalten.',
    en: 'The change order then no longer counts towards the order, for good. Its signature is kept.',
  },
  reason: { de: 'Grund', en: 'Reason' },
  noted: {
    de: 'Er kommt als interne Notiz zum Auftrag.',
    en: 'It is added to the order as an internal note.',
  },
} satisfies Record<string, Phrase>;

export function TakeBackDecision(props: { changeOrder: ChangeOrder }): JSX.Element {
  const store = useStore();
  const [seen, setSeen] = createSignal<ChangeOrder>();
  const [reason, setReason] = createSignal('');
  return (
    <>
      <Button size="small" onClick={() => setSeen(props.changeOrder)}>
        {t(phrases.takeBack)}
      </Button>
      <Show when={seen()} keyed>
        {({ id, version, signatureClientId }) => (
          <ConfirmDialog
            open
            title={`${t(phrases.takeBack)}?`}
            description={t(signatureClientId ? phrases.withdrawn : phrases.proposed)}
            confirmLabel={t(phrases.takeBack)}
            onConfirm={() =>
              store.dispatch(takeBackDecision, { id, reason: reason() }, { seenVersion: version })
            }
            onClose={() => setSeen(undefined)}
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
        )}
      </Show>
    </>
  );
}
