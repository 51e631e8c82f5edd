import type { Variant } from '@kladde/shared/base/files/variants';
import { type FileKind, MAX_FILE_BYTES } from '@kladde/shared/company/files/records';
import type { NewFile } from '@kladde/sync-protocol/device/dispatch';
import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { sha256 } from '@noble/hashes/sha2.js';
import { type Accessor, createComputed, createMemo, createSignal, on, onCleanup } from 'solid-js';
import { newId } from '../../store/new-id';
import { asSave } from '../../store/saves-under-way';
import { useStore } from '../../store/store';

const phrases = {
  tooLarge: { de: '„{name}“ ist größer als {limit} MiB.', en: '“{name}” is larger than {limit} MiB.' },
  empty: { de: '„{name}“ ist leer.', en: '“{name}” is empty.' },
} satisfies Record<string, Phrase>;

/** An insecure origin has no `crypto.subtle`. */
async function sha256Of(bytes: ArrayBuffer): Promise<string> {
  const hash = crypto.subtle
    ? new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))
    : sha256(new Uint8Array(bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Makes a file ready for `dispatch`. It is copied, since a picked file can change or vanish. */
export async function prepareFile(blob: Blob, kind: FileKind, name: string): Promise<NewFile> {
  if (blob.size === 0) throw new Refusal('invalid', fill(phrases.empty, { name }));
  if (blob.size > MAX_FILE_BYTES) {
    throw new Refusal('payload_too_large', fill(phrases.tooLarge, { name, limit: MAX_FILE_BYTES / 2 ** 20 }));
  }
  const bytes = await asSave(blob.arrayBuffer());
  const content = new Blob([bytes], { type: blob.type });
  return { clientId: newId(), kind, name, sha256: await asSave(sha256Of(bytes)), content };
}

export type FileUrl = { readonly url: string } | 'loading' | 'unavailable';

/** An address for showing a file. One that is unavailable is tried again when it or the network arrives. */
export function createFileUrl(
  clientId: Accessor<string | null | undefined>,
  variant?: Variant,
): Accessor<FileUrl> {
  const store = useStore();
  const [state, setState] = createSignal<FileUrl>('loading');
  const wanted = createMemo(clientId);

  createComputed(() => {
    const id = wanted();
    setState(id ? 'loading' : 'unavailable');
    if (!id) return;
    let url: string | undefined;
    onCleanup(() => url && URL.revokeObjectURL(url));

    const availability = createMemo(() => {
      const hasArrived = store.list('attachments', 'clientId', id).some(({ status }) => status === 'present');
      return [hasArrived, store.isOnline(), store.link().pause].join();
    });
    createComputed(
      on(availability, () => {
        if (url) return;
        let isCurrent = true;
        onCleanup(() => {
          isCurrent = false;
        });
        store.fileContent(id, variant).then(
          (content) => {
            if (!isCurrent) return;
            url = URL.createObjectURL(content);
            setState({ url });
          },
          (error: unknown) => {
            if (!(error instanceof Refusal)) console.error(error);
            if (isCurrent) setState('unavailable');
          },
        );
      }),
    );
  });
  return state;
}
