import { captionTables } from '@kladde/shared/base/naming';
import { targetOf } from '@kladde/shared/base/references/lookup';
import type { TableName } from '@kladde/shared/base/tables';
import { readSent, tableOf, valuesIn } from '@kladde/shared/company/sync/settling/changes';
import type { OutboxEntry } from '@kladde/sync-protocol/device/storage';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Copy from 'lucide-solid/icons/copy';
import Download from 'lucide-solid/icons/download';
import { For, type JSX, Show } from 'solid-js';
import { download } from '../../../base/download';
import { t } from '../../../base/language/locale';
import { type Store, useStore } from '../../../store/store';
import { IconButton } from '../../../ui/controls/button';
import { Banner } from '../../../ui/feedback/banner';
import { attempt, toast } from '../../../ui/feedback/toast';
import { Card } from '../../../ui/layout/card';
import { detailOf } from '../backlog-rows';
import { entryContent, entryLabel } from '../entry-content';
import { ChangeContent } from '../settling/change-content';
import { noteText } from '../settling/note-text';
import { type Assessed, createAssessment } from '../settling/on-device';
import type { AttentionItem } from './attention-items';
import { SettleActions } from './settle-actions';
import './attention-card.css';

const phrases = {
  copy: { de: 'Inhalt kopieren', en: 'Copy content' },
  copied: { de: 'Kopiert', en: 'Copied' },
  refused: { de: 'Nicht übernommen', en: 'Not accepted' },
  lingering: {
    de: 'Noch nicht übernommen, Kladde versucht es weiter',
    en: 'Not accepted yet; Kladde keeps trying',
  },
  removed: { de: 'Dieser Eintrag wurde inzwischen entfernt.', en: 'This record has been removed meanwhile.' },
  left: {
    de: '„{name}“ ist nicht mehr auf diesem Gerät, etwa weil das Büro anders eingeteilt hat.',
    en: '“{name}” is no longer on this device. The office may have reassigned it.',
  },
  gone: {
    de: 'Dieser Eintrag wurde inzwischen entfernt oder ist nicht mehr auf diesem Gerät.',
    en: 'This record has been removed meanwhile, or is no longer on this device.',
  },
  arrived: {
    de: 'Ihre Eingabe ist im Büro angekommen, das ebenfalls darüber entscheiden kann.',
    en: 'What you entered has reached the office, which can also settle it.',
  },
  behind: { de: 'Darauf wartet noch:', en: 'Waiting for this:' },
  saveFile: { de: 'Datei speichern', en: 'Save file' },
} satisfies Record<string, Phrase>;

/** What has happened to the record, or else the server's reason and, if it is another one, today's. */
function reasonFor(store: Store, entry: OutboxEntry, { obstacle, row, root }: Assessed): string {
  const { answer, caption, record } = entry;
  if (obstacle?.code === 'not_found' && !row) {
    const isHere = (id: unknown): boolean =>
      typeof id === 'string' && captionTables().some((table) => store.get(table as TableName, id));
    const isEdit = readSent(entry.envelope).operation?.onStale !== 'append';
    // An entry that does not know its record cannot tell whether that or its whole order has gone.
    if (isEdit && !record) return t(phrases.gone);
    const hasLeft = caption && ![root, ...Object.values(valuesIn(entry.envelope))].some(isHere);
    if (hasLeft) return t(phrases.left, { name: caption });
    if (record) return t(phrases.removed);
  }
  return [...new Set([answer?.error?.message, obstacle && t(obstacle.phrase)])].filter(Boolean).join(' ');
}

function fileIn({ envelope }: OutboxEntry): string | undefined {
  const [, clientId] =
    Object.entries(valuesIn(envelope)).find(
      ([field, value]) => value && targetOf(tableOf(envelope) ?? '', field) === 'uploads',
    ) ?? [];
  return typeof clientId === 'string' ? clientId : undefined;
}

export function AttentionCard(props: AttentionItem): JSX.Element {
  const store = useStore();
  const assessed = createAssessment(
    () => props.entry.envelope,
    () => props.entry,
  );
  const isRefused = (): boolean => props.entry.state === 'refused';
  const detail = (): string => detailOf(props.entry.caption, props.entry.envelope.occurredAt);
  const isInConsole = (): boolean => isRefused() && typeof props.entry.answer?.seq === 'number';

  async function copy(change: Assessed): Promise<void> {
    await navigator.clipboard.writeText([detail(), noteText(store, change)].join('\n'));
    toast(t(phrases.copied));
  }

  async function save(clientId: string): Promise<void> {
    download(await store.fileContent(clientId), entryLabel(props.entry));
  }

  return (
    <Show when={assessed()}>
      {(change) => (
        <Card
          title={entryLabel(props.entry)}
          actions={
            <>
              <Show when={fileIn(props.entry)}>
                {(id) => (
                  <IconButton
                    icon={Download}
                    label={t(phrases.saveFile)}
                    onClick={() => attempt(() => save(id()))}
                  />
                )}
              </Show>
              <Show when={'clipboard' in navigator}>
                <IconButton
                  icon={Copy}
                  label={t(phrases.copy)}
                  onClick={() => attempt(() => copy(change()))}
                />
              </Show>
            </>
          }
        >
          <div>
            <Show when={change().name !== props.entry.caption && change().name}>
              <p class="attention-record typed-text">{change().name}</p>
            </Show>
            <p class="muted small">{detail()}</p>
          </div>
          <Banner tone="warning" title={t(isRefused() ? phrases.refused : phrases.lingering)}>
            {isRefused() ? reasonFor(store, props.entry, change()) : props.entry.answer?.error?.message}
            {change().obstacle && isInConsole() && ` ${t(phrases.arrived)}`}
          </Banner>
          <ChangeContent of={change()} />
          <Show when={props.behind.length > 0}>
            <div class="attention-behind">
              <p class="muted small">{t(phrases.behind)}</p>
              <ul>
                <For each={props.behind}>
                  {(entry) => (
                    <li class="typed-text">
                      {[entryLabel(entry), entryContent(store, entry)].filter(Boolean).join(': ')}
                    </li>
                  )}
                </For>
              </ul>
            </div>
          </Show>
          <SettleActions entry={props.entry} change={change()} holdsUpOthers={props.behind.length > 0} />
        </Card>
      )}
    </Show>
  );
}
