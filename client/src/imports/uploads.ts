import { MAX_FILE_BYTES } from '@kladde/shared/company/files/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { ErrorObject } from '@kladde/sync-protocol/wire';
import { type Accessor, createSignal } from 'solid-js';
import * as v from 'valibot';
import { t } from '../base/language/locale';
import { API } from '../store/network/http';
import { NoConnection } from '../store/network/request';
import { newId } from '../store/new-id';
import type { Store } from '../store/store';

const SILENCE_MS = 60_000;

const tooLarge: Phrase = {
  de: 'Die Datei ist größer als {limit} MiB.',
  en: 'The file is larger than {limit} MiB.',
};

interface Upload {
  readonly id: string;
  readonly file: File;
  /** From 0 to 1. */
  readonly share: Accessor<number>;
  readonly problem: Accessor<string | undefined>;
  /** Under the same id, so that a lost answer makes no second import. */
  send(): void;
}

interface Uploads {
  readonly list: Accessor<readonly Upload[]>;
  add(files: readonly File[]): void;
  dismiss(id: string): void;
}

/** Resolves with the error, if there is one. Unlike `fetch`, this reports the upload's progress. */
function post(
  id: string,
  file: File,
  userId: string,
  onProgress: (share: number) => void,
): Promise<string | undefined> {
  if (file.size > MAX_FILE_BYTES) return Promise.resolve(t(tooLarge, { limit: MAX_FILE_BYTES / 2 ** 20 }));
  const form = new FormData();
  form.set('clientId', id);
  form.set('file', file);
  const request = new XMLHttpRequest();
  let silence = setTimeout(() => request.abort(), SILENCE_MS);
  request.upload.onprogress = ({ loaded, total }) => {
    clearTimeout(silence);
    silence = setTimeout(() => request.abort(), SILENCE_MS);
    onProgress(loaded / total);
  };
  request.open('POST', `${API}/work-orders/import`);
  request.setRequestHeader('Kladde-User', userId);
  request.responseType = 'json';
  request.send(form);
  return new Promise((resolve) => {
    request.onloadend = () => {
      clearTimeout(silence);
      const error: unknown = request.response?.error;
      if (request.status === 202) resolve(undefined);
      else resolve(v.is(ErrorObject, error) ? error.message : t(new NoConnection().phrase));
    };
  });
}

function createUploads(store: Store): Uploads {
  const [list, setList] = createSignal<readonly Upload[]>([]);
  let queue = Promise.resolve();

  function start(file: File): Upload {
    const id = newId();
    const [share, setShare] = createSignal(0);
    const [problem, setProblem] = createSignal<string>();
    function send(): void {
      setProblem(undefined);
      queue = queue.then(async () => {
        setProblem(await post(id, file, store.me().id, setShare));
        store.syncNow();
      });
    }
    send();
    return { id, file, share, problem, send };
  }

  // An upload stays in view until its import has arrived.
  const open = (): Upload[] => list().filter(({ id }) => !store.get('imports', id));
  return {
    list: open,
    add: (files) => setList([...open(), ...files.map(start)]),
    dismiss: (id) => setList(open().filter((upload) => upload.id !== id)),
  };
}

const kept = new WeakMap<Store, Uploads>();

/** Files are sent one after the other, and go on while the user looks at the first. */
export function uploadsOf(store: Store): Uploads {
  const uploads = kept.get(store) ?? createUploads(store);
  kept.set(store, uploads);
  return uploads;
}
