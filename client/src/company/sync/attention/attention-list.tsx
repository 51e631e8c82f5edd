import type { OutboxFile } from '@kladde/sync-protocol/device/storage';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Download from 'lucide-solid/icons/download';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { download } from '../../../base/download';
import { t } from '../../../base/language/locale';
import { useStore } from '../../../store/store';
import { Button } from '../../../ui/controls/button';
import { ConfirmDialog } from '../../../ui/controls/dialog';
import { Banner } from '../../../ui/feedback/banner';
import { attempt } from '../../../ui/feedback/toast';
import { Card, Section } from '../../../ui/layout/card';
import { Cluster } from '../../../ui/layout/layout';
import { isHiddenByPin } from '../../sign-in/pin/office-work';
import { detailOf } from '../backlog-rows';
import { fileLabel } from '../entry-content';
import { AttentionCard } from './attention-card';
import { attentionItemsIn } from './attention-items';

const phrases = {
  title: { de: 'Bitte prüfen', en: 'Needs attention' },
  damaged: {
    de: 'Die Datei ist nicht unversehrt beim Server angekommen.',
    en: 'The file did not reach the server intact.',
  },
  save: { de: 'Auf dem Gerät speichern', en: 'Save to device' },
  dismiss: { de: 'Aus der Liste nehmen', en: 'Dismiss' },
  question: { de: 'Datei aus der Liste nehmen?', en: 'Dismiss this file?' },
  consequence: {
    de: 'Sie wird nicht mehr gesendet. Speichern Sie sie vorher auf dem Gerät, wenn Sie sie noch brauchen.',
    en: 'It will not be sent. Save it to the device first if you still need it.',
  },
} satisfies Record<string, Phrase>;

function RefusedFile(props: { file: OutboxFile }): JSX.Element {
  const store = useStore();
  const [asking, setAsking] = createSignal(false);
  const save = async (): Promise<void> =>
    download(await store.fileContent(props.file.clientId), props.file.name);
  return (
    <Card title={fileLabel(props.file)}>
      <p class="muted small">{detailOf(props.file.caption, props.file.since)}</p>
      <Banner tone="warning">{props.file.error?.message || t(phrases.damaged)}</Banner>
      <p class="typed-text">{props.file.name}</p>
      <Cluster>
        <Button icon={Download} onClick={() => attempt(save)}>
          {t(phrases.save)}
        </Button>
        <Button onClick={() => setAsking(true)}>{t(phrases.dismiss)}</Button>
      </Cluster>
      <ConfirmDialog
        danger
        open={asking()}
        onClose={() => setAsking(false)}
        title={t(phrases.question)}
        description={t(phrases.consequence)}
        confirmLabel={t(phrases.dismiss)}
        onConfirm={() => store.dismissFile(props.file.clientId)}
      />
    </Card>
  );
}

export function AttentionList(): JSX.Element {
  const store = useStore();
  // Listed by id: each read of the outbox gives new objects, which must not close an open dialog.
  const items = createMemo(
    () =>
      new Map(
        attentionItemsIn(store.backlog())
          .filter(({ entry }) => !isHiddenByPin(entry))
          .map((item) => [item.entry.clientOpId, item]),
      ),
  );
  const files = createMemo(() => new Map(store.backlog().refusedFiles.map((file) => [file.clientId, file])));
  const count = (): number => items().size + files().size;
  return (
    <Show when={count() > 0}>
      <Section id="attention" title={t(phrases.title)} meta={count()}>
        <For each={[...items().keys()]}>
          {(id) => <Show when={items().get(id)}>{(item) => <AttentionCard {...item()} />}</Show>}
        </For>
        <For each={[...files().keys()]}>
          {(id) => <Show when={files().get(id)}>{(file) => <RefusedFile file={file()} />}</Show>}
        </For>
      </Section>
    </Show>
  );
}
