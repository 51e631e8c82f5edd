import { takeBackDecision } from '@kladde/shared/orders/change-orders/operations';
import type { ChangeOrder } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { TakeBackDialog } from '../status/take-back-dialog';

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
} satisfies Record<string, Phrase>;

export function TakeBackDecision(props: { changeOrder: ChangeOrder }): JSX.Element {
  const store = useStore();
  const [seen, setSeen] = createSignal<ChangeOrder>();
  return (
    <>
      <Button size="small" onClick={() => setSeen(props.changeOrder)}>
        {t(phrases.takeBack)}
      </Button>
      <Show when={seen()} keyed>
        {({ id, version, signatureClientId }) => (
          <TakeBackDialog
            action={phrases.takeBack}
            outcome={signatureClientId ? phrases.withdrawn : phrases.proposed}
            onConfirm={(reason) => store.dispatch(takeBackDecision, { id, reason }, { seenVersion: version })}
            onClose={() => setSeen(undefined)}
          />
        )}
      </Show>
    </>
  );
}
