import type { Phrase } from '@kladde/sync-protocol/phrase';
import LockKeyhole from 'lucide-solid/icons/lock-keyhole';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../../base/language/locale';
import { endPin, unlocks } from '../../../store/pins/pin-records';
import { checkPins, ownPin } from '../../../store/pins/watch-pins';
import { useStore } from '../../../store/store';
import { Button } from '../../../ui/controls/button';
import { attempt, toast } from '../../../ui/feedback/toast';
import { Card } from '../../../ui/layout/card';
import { Cluster } from '../../../ui/layout/layout';
import SetPinDialog from './set-pin-dialog';

const phrases = {
  title: { de: 'PIN auf diesem Gerät', en: 'PIN on this device' },
  lead: {
    de: 'Sie öffnet hier Ihre Montageansicht, auch ohne Netz. Solange sie gilt, bleiben Ihre Daten auf dem Gerät.',
    en: 'It opens your field view here, even with no signal. While you have it, your data stays on the device.',
  },
  change: { de: 'PIN ändern', en: 'Change PIN' },
  remove: { de: 'PIN entfernen', en: 'Remove PIN' },
  removed: { de: 'PIN entfernt', en: 'PIN removed' },
} satisfies Record<string, Phrase>;

export function PinCard(): JSX.Element {
  const store = useStore();
  const [changing, setChanging] = createSignal(false);

  async function remove(): Promise<void> {
    await endPin(store.me().id, 'removed');
    checkPins();
    toast(t(phrases.removed));
  }

  return (
    <Show when={unlocks(ownPin())}>
      <Card title={t(phrases.title)} icon={LockKeyhole}>
        <p class="muted">{t(phrases.lead)}</p>
        <Cluster>
          <Button onClick={() => setChanging(true)}>{t(phrases.change)}</Button>
          <Button onClick={() => attempt(remove)}>{t(phrases.remove)}</Button>
        </Cluster>
      </Card>
      <Show when={changing()}>
        <SetPinDialog onClose={() => setChanging(false)} />
      </Show>
    </Show>
  );
}
