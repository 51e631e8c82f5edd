import { addDocument, rightToAdd } from '@kladde/shared/field/documents/operations';
import type { Document } from '@kladde/shared/field/documents/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Paperclip from 'lucide-solid/icons/paperclip';
import Plus from 'lucide-solid/icons/plus';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { alphabetically } from '../../base/language/alphabetically';
import { t } from '../../base/language/locale';
import { prepareFile } from '../../company/files/files';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { Banner } from '../../ui/feedback/banner';
import { EmptyState } from '../../ui/feedback/empty-state';
import { explain } from '../../ui/feedback/failure';
import { ProgressBar } from '../../ui/feedback/progress-bar';
import { FileButton } from '../../ui/fields/file-button';
import { Card } from '../../ui/layout/card';
import { List } from '../../ui/lists/list';
import { DocumentRow } from './document-row';
import './documents.css';

const phrases = {
  documents: { de: 'Dokumente', en: 'Documents' },
  add: { de: 'Dateien hinzufügen', en: 'Add files' },
  none: { de: 'Noch keine Dokumente', en: 'No documents yet' },
  how: {
    de: 'Ziehen Sie Pläne, Anleitungen oder Fotos hierher. Wer vor Ort arbeitet, kann sie öffnen.',
    en: 'Drop plans, manuals or photos here. Whoever works on site can open them.',
  },
  saving: { de: 'Dateien werden gespeichert', en: 'Saving files' },
  failed: { de: '„{name}“ wurde nicht abgelegt', en: '“{name}” was not added' },
} satisfies Record<string, Phrase>;

/** The documents of a site or of an order. Give one of the two. */
export function Documents(props: { siteId?: string; workOrderId?: string }): JSX.Element {
  const store = useStore();
  const owner = (): Pick<Document, 'siteId' | 'workOrderId'> => ({
    siteId: props.siteId ?? null,
    workOrderId: props.workOrderId ?? null,
  });
  const ids = createMemo(() => {
    const found = props.workOrderId
      ? store.list('documents', 'workOrderId', props.workOrderId)
      : store.list('documents', 'siteId', props.siteId ?? '');
    return alphabetically(found, ({ title }) => title).map(({ id }) => id);
  });
  const mayAdd = (): boolean => store.may(rightToAdd(owner()));
  const [dropping, setDropping] = createSignal(false);
  const [progress, setProgress] = createSignal<{ done: number; total: number }>();
  const [failures, setFailures] = createSignal<readonly { name: string; reason: string }[]>([]);

  async function add(files: readonly File[]): Promise<void> {
    const target = owner();
    setFailures([]);
    for (const [done, file] of files.entries()) {
      const { name } = file;
      if (files.length > 1) setProgress({ done, total: files.length });
      try {
        const prepared = await prepareFile(file, 'document', name);
        const title = name.replace(/(?<=\S)\.\w{1,5}$/, '');
        const document = { id: newId(), ...target, title, fileName: name, clientId: prepared.clientId };
        await store.dispatch(addDocument, document, { files: [prepared] });
      } catch (failure) {
        setFailures((all) => [...all, { name, reason: explain(failure) }]);
      }
    }
    setProgress(undefined);
  }

  function hover(event: DragEvent): void {
    if (!mayAdd() || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setDropping(true);
  }

  function drop(event: DragEvent): void {
    if (!mayAdd()) return;
    event.preventDefault();
    setDropping(false);
    void add([...(event.dataTransfer?.files ?? [])]);
  }

  return (
    <div
      class="documents"
      data-dropping={dropping() || undefined}
      on:dragover={hover}
      on:dragleave={() => setDropping(false)}
      on:drop={drop}
    >
      <Card
        flush
        icon={Paperclip}
        title={t(phrases.documents)}
        meta={ids().length || undefined}
        actions={
          <Show when={mayAdd()}>
            <FileButton size="small" icon={Plus} accept="" multiple onFiles={add}>
              {t(phrases.add)}
            </FileButton>
          </Show>
        }
      >
        <Show when={progress() || failures().length > 0}>
          <div class="documents-notices">
            <Show when={progress()}>
              {(now) => <ProgressBar label={t(phrases.saving)} value={now().done} max={now().total} />}
            </Show>
            <For each={failures()}>
              {({ name, reason }) => (
                <Banner tone="danger" title={t(phrases.failed, { name })}>
                  {reason}
                </Banner>
              )}
            </For>
          </div>
        </Show>
        <Show
          when={ids().length > 0}
          fallback={
            <EmptyState compact title={t(phrases.none)}>
              {mayAdd() && t(phrases.how)}
            </EmptyState>
          }
        >
          <List>
            <For each={ids()}>
              {(id) => (
                <Show when={store.get('documents', id)}>{(found) => <DocumentRow document={found()} />}</Show>
              )}
            </For>
          </List>
        </Show>
      </Card>
    </div>
  );
}
