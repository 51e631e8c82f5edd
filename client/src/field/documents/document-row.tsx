import type { Attachment } from '@kladde/shared/company/files/records';
import {
  addDocument,
  removeDocument,
  renameDocument,
  rightToChange,
} from '@kladde/shared/field/documents/operations';
import type { Document } from '@kladde/shared/field/documents/records';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import CloudUpload from 'lucide-solid/icons/cloud-upload';
import Download from 'lucide-solid/icons/download';
import FileText from 'lucide-solid/icons/file-text';
import Pencil from 'lucide-solid/icons/pencil';
import Trash from 'lucide-solid/icons/trash';
import { createSignal, type JSX, Show } from 'solid-js';
import { download } from '../../base/download';
import { formatDayOf } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { DocumentViewer, isViewable } from '../../company/files/document-viewer';
import { fileStateOf } from '../../company/files/file-state';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { Dialog } from '../../ui/controls/dialog';
import { Menu, MenuItem } from '../../ui/controls/menu';
import { Badge } from '../../ui/feedback/badge';
import { attempt, toast } from '../../ui/feedback/toast';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form } from '../../ui/forms/form';
import { ListRow } from '../../ui/lists/list';
import { words } from '../../ui/phrases';

const phrases = {
  actions: { de: 'Aktionen für „{title}“', en: 'Actions for “{title}”' },
  removed: { de: '„{title}“ wurde entfernt.', en: '“{title}” was removed.' },
  title: { de: 'Titel', en: 'Title' },
  pending: { de: 'Noch nicht übertragen', en: 'Not sent yet' },
  refused: { de: 'Datei abgelehnt', en: 'File refused' },
} satisfies Record<string, Phrase>;

function RenameForm(props: { document: Document; onDone: () => void }): JSX.Element {
  const store = useStore();
  const seen = props.document;
  const form = createForm({
    initial: { title: seen.title },
    async submit(entered) {
      await store.dispatch(renameDocument, { id: seen.id, changes: changesBetween(seen, entered) });
      props.onDone();
    },
  });
  return (
    <Form form={form}>
      <TextField label={t(phrases.title)} required autofocus {...form.field('title')} />
      <CancelOrSubmit onCancel={props.onDone} />
    </Form>
  );
}

export function DocumentRow(props: { document: Document }): JSX.Element {
  const store = useStore();
  const [renaming, setRenaming] = createSignal(false);
  const close = (): boolean => setRenaming(false);

  const [viewed, setViewed] = createSignal<Blob>();
  const status = (): Attachment['status'] => fileStateOf(store, props.document.clientId).status;

  function open(content: Blob, name: string): void {
    if (isViewable(content)) setViewed(content);
    else download(content, name);
  }

  function detail(): string {
    const { fileName, createdBy, createdAt } = props.document;
    return [fileName, store.get('users', createdBy)?.name, formatDayOf(createdAt)]
      .filter(Boolean)
      .join(' · ');
  }

  function handTo(receiver: (content: Blob, name: string) => void): void {
    const { clientId, fileName, title } = props.document;
    void attempt(async () => receiver(await store.fileContent(clientId), fileName ?? title));
  }

  async function remove(): Promise<void> {
    const { id, siteId, workOrderId, title, clientId, fileName } = props.document;
    await store.dispatch(removeDocument, { id });
    toast(t(phrases.removed, { title }), {
      undo: () =>
        store.dispatch(addDocument, { id: newId(), siteId, workOrderId, title, clientId, fileName }),
    });
  }

  return (
    <ListRow
      leading={<FileText />}
      title={props.document.title}
      detail={detail()}
      onClick={() => handTo(open)}
      trailing={
        <>
          <Menu label={t(phrases.actions, { title: props.document.title })}>
            <MenuItem icon={Download} onSelect={() => handTo(download)}>
              {t(words.download)}
            </MenuItem>
            <Show when={store.may(rightToChange(props.document, store.me().id))}>
              <MenuItem icon={Pencil} onSelect={() => setRenaming(true)}>
                {t(words.rename)}
              </MenuItem>
              <MenuItem icon={Trash} danger onSelect={() => void attempt(remove)}>
                {t(words.remove)}
              </MenuItem>
            </Show>
          </Menu>
          <Dialog open={renaming()} onClose={close} title={t(words.rename)}>
            <RenameForm document={props.document} onDone={close} />
          </Dialog>
          <Show when={viewed()} keyed>
            {(content) => (
              <DocumentViewer
                content={content}
                title={props.document.title}
                fileName={props.document.fileName ?? props.document.title}
                onClose={() => setViewed(undefined)}
              />
            )}
          </Show>
        </>
      }
    >
      <Show when={status() !== 'present'}>
        <div>
          <Show
            when={status() === 'refused'}
            fallback={<Badge icon={CloudUpload}>{t(phrases.pending)}</Badge>}
          >
            <Badge tone="danger">{t(phrases.refused)}</Badge>
          </Show>
        </div>
      </Show>
    </ListRow>
  );
}
