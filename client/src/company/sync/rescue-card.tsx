import type { Phrase } from '@kladde/sync-protocol/phrase';
import { RESCUE_FORMAT } from '@kladde/sync-protocol/rescue-file';
import Download from 'lucide-solid/icons/download';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { download } from '../../base/download';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { attempt } from '../../ui/feedback/toast';
import { Card } from '../../ui/layout/card';
import { Cluster } from '../../ui/layout/layout';
import { writeRescueFiles } from './rescue-export';

const phrases = {
  title: { de: 'Wenn das Senden nicht klappt', en: 'If sending does not work' },
  advice: {
    de: 'Geben Sie die Datei der Person, die Kladde in Ihrem Betrieb verwaltet, etwa per USB-Stick. Sie spielt Ihre Arbeit ein. Nichts wird doppelt erfasst, auch wenn dieses Gerät später noch sendet.',
    en: 'Give the file to the person who looks after Kladde in your business, on a USB stick for example. They bring your work in. Nothing is recorded twice, even if this device sends it later.',
  },
  save: { de: 'Ungesendetes als Datei speichern', en: 'Save unsent work as a file' },
  several: {
    de: 'Für eine Datei ist es zu viel. Bitte speichern Sie jeden Teil und geben Sie alle weiter.',
    en: 'It is too much for one file. Please save each part, and hand them all over.',
  },
  part: { de: 'Teil {number} von {count}', en: 'Part {number} of {count}' },
} satisfies Record<string, Phrase>;

export function RescueCard(): JSX.Element {
  const store = useStore();
  const [busy, setBusy] = createSignal(false);
  const [parts, setParts] = createSignal<{ content: Blob; name: string }[]>([]);

  async function write(): Promise<void> {
    const { tenantId, id: userId, name: userName } = store.me();
    const exportedAt = new Date().toISOString();
    const blobs = await writeRescueFiles(
      { format: RESCUE_FORMAT, tenantId, userId, userName, deviceId: store.deviceId, exportedAt },
      store.outbox,
    );
    const stem = `kladde ${userName} ${exportedAt.slice(0, 16)}`.replace(/[^\p{L}\p{N}]+/gu, '-');
    // A browser may block all but the first of several downloads, so each part gets a button.
    setParts(
      blobs.length > 1 ? blobs.map((content, index) => ({ content, name: `${stem}-${index + 1}.json` })) : [],
    );
    if (blobs[0] && blobs.length === 1) download(blobs[0], `${stem}.json`);
  }

  async function save(): Promise<void> {
    setBusy(true);
    await attempt(write);
    setBusy(false);
  }

  return (
    <Show when={store.unsentCount() > 0}>
      <Card title={t(phrases.title)}>
        <Cluster>
          <Button busy={busy()} onClick={save}>
            {t(phrases.save)}
          </Button>
        </Cluster>
        <p class="muted">{t(phrases.advice)}</p>
        <Show when={parts().length > 0}>
          <p role="status">{t(phrases.several)}</p>
          <Cluster>
            <For each={parts()}>
              {({ content, name }, index) => (
                <Button icon={Download} onClick={() => download(content, name)}>
                  {t(phrases.part, { number: index() + 1, count: parts().length })}
                </Button>
              )}
            </For>
          </Cluster>
        </Show>
      </Card>
    </Show>
  );
}
