import { FIRST_ORDER, offer, type PeerDocument, ROWS_IN_VIEW, showRows } from './contender';

const opening = new Promise<IDBDatabase>((resolve, reject) => {
  const request = indexedDB.open('floor');
  request.onupgradeneeded = () => request.result.createObjectStore('pages');
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

async function transact<Result>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  const transaction = (await opening).transaction('pages', mode);
  const request = work(transaction.objectStore('pages'));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

const FIRST_SCREEN = 'screen';

async function download(index: number | 'count'): Promise<string> {
  return (await fetch(`/floor/${index}`)).text();
}

function firstScreenOf(list: readonly PeerDocument[]): Parameters<typeof showRows> {
  const orders = list.filter(({ id }) => id.startsWith(FIRST_ORDER)).slice(0, ROWS_IN_VIEW);
  const wanted = new Set(orders.map(({ row }) => row.customerId));
  return [orders, list.filter(({ row }) => wanted.has(row.id))];
}

offer({
  async firstSync() {
    const list = await download(0);
    const screen = firstScreenOf(JSON.parse(list));
    showRows(...screen);
    await transact('readwrite', (store) => store.put(screen, FIRST_SCREEN));
    const count = Number(await download('count'));
    for (let index = 0; index < count; index++) {
      const page = index === 0 ? list : await download(index);
      await transact('readwrite', (store) => store.put(page, index));
    }
  },
  async *stored() {
    for (const key of await transact('readonly', (store) => store.getAllKeys())) {
      if (key === FIRST_SCREEN) continue;
      const page = JSON.parse(await transact('readonly', (store) => store.get(key)));
      yield key === 0 ? page.map(({ row }: PeerDocument) => row) : page;
    }
  },
});

if (location.hash === '#orders')
  void transact('readonly', (store) => store.get(FIRST_SCREEN)).then(([orders, customers]) =>
    showRows(orders, customers),
  );
