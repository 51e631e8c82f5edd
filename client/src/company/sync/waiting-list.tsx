import { awaitingUpdate } from '@kladde/sync-protocol/device/awaiting-update';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import CloudCheck from 'lucide-solid/icons/cloud-check';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { filesOnTheirOwn } from '../../store/change-count';
import { useStore } from '../../store/store';
import { Badge } from '../../ui/feedback/badge';
import { Banner } from '../../ui/feedback/banner';
import { EmptyState } from '../../ui/feedback/empty-state';
import { Card } from '../../ui/layout/card';
import { Cluster } from '../../ui/layout/layout';
import { List } from '../../ui/lists/list';
import { isHiddenByPin } from '../sign-in/pin/office-work';
import { attentionItemsIn } from './attention/attention-items';
import { EntryRow, FileRow } from './backlog-rows';

const phrases = {
  waiting: { de: 'Wartet auf das Senden', en: 'Waiting to be sent' },
  outdated: { de: 'Der Server braucht ein Update', en: 'The server needs an update' },
  outdatedText: {
    de: 'Ein Teil Ihrer Arbeit stammt aus einer neueren Version von Kladde. Er bleibt erhalten und wird nach dem Update von selbst übernommen. Sagen Sie dem Büro Bescheid, und arbeiten Sie weiter wie gewohnt.',
    en: 'Some of your work comes from a newer version of Kladde. It is kept, and is applied by itself after the update. Tell the office, and carry on as usual.',
  },
  awaitsUpdate: { de: 'Wartet auf das Update', en: 'Waiting for the update' },
  nothing: { de: 'Nichts wartet', en: 'Nothing is waiting' },
  nothingText: {
    de: 'Was Sie ohne Verbindung erfassen, steht hier, bis es gesendet ist. Das geschieht von selbst.',
    en: 'What you record without a connection is listed here until it has been sent. That happens by itself.',
  },
} satisfies Record<string, Phrase>;

export function WaitingList(): JSX.Element {
  const store = useStore();
  const entries = createMemo(() => {
    const shownAbove = new Set(
      attentionItemsIn(store.backlog()).flatMap(({ entry, behind }) => [entry, ...behind]),
    );
    return store.backlog().waiting.filter((entry) => !shownAbove.has(entry) && !isHiddenByPin(entry));
  });
  const files = createMemo(() => filesOnTheirOwn(store.backlog().waiting, store.backlog().waitingFiles));
  const awaited = createMemo(() => awaitingUpdate(store.backlog().waiting));
  const count = (): number => entries().length + files().length;
  return (
    <Show
      when={count() > 0}
      fallback={
        <Show when={store.unsentCount() === 0}>
          <Card>
            <EmptyState compact icon={CloudCheck} title={t(phrases.nothing)}>
              {t(phrases.nothingText)}
            </EmptyState>
          </Card>
        </Show>
      }
    >
      <Show when={awaited().size > 0}>
        <Banner tone="warning" title={t(phrases.outdated)}>
          {t(phrases.outdatedText)}
        </Banner>
      </Show>
      <Card flush title={t(phrases.waiting)} meta={count()}>
        <List>
          <For each={entries()}>
            {(entry) => (
              <EntryRow entry={entry}>
                <Show when={awaited().has(entry.clientOpId)}>
                  <Cluster>
                    <Badge tone="warning">{t(phrases.awaitsUpdate)}</Badge>
                  </Cluster>
                </Show>
              </EntryRow>
            )}
          </For>
          <For each={files()}>{(file) => <FileRow file={file} />}</For>
        </List>
      </Card>
    </Show>
  );
}
