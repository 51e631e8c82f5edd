import { Replicache, type WriteTransaction } from 'replicache';
import { type PeerDocument, runApp } from './contender';

const answered = { httpStatusCode: 200, errorMessage: '' };
const mutators = { put: (tx: WriteTransaction, document: PeerDocument) => tx.set(document.id, document) };
const parts = ['list', 'rest'];
let wanted: string | undefined;

/** Replicache does not tell when it has persisted, which it does when it is idle. So its writes are watched. */
function written(key: string): Promise<void> {
  const { put } = IDBObjectStore.prototype;
  return new Promise((resolve) => {
    IDBObjectStore.prototype.put = function (value, name) {
      if (Array.isArray(value?.[1]) && value[1].some((entry: unknown[]) => entry[0] === key)) {
        IDBObjectStore.prototype.put = put;
        this.transaction.addEventListener('complete', () => resolve());
      }
      return put.call(this, value, name);
    };
  });
}

let onPatch = (_lastKey: string): void => undefined;

const replica = new Replicache({
  name: 'peer',
  pullInterval: null,
  mutators,
  async puller({ cookie }) {
    const part = wanted;
    wanted = undefined;
    if (!part)
      return { httpRequestInfo: answered, response: { cookie, lastMutationIDChanges: {}, patch: [] } };
    const patch = await (await fetch(`/patch/${part}`)).json();
    onPatch(patch.at(-1).key);
    return {
      httpRequestInfo: answered,
      response: { cookie: parts.indexOf(part) + 1, lastMutationIDChanges: {}, patch },
    };
  },
});

runApp({
  async pull(part) {
    // The list is shown from memory. Only the rest waits until everything is on the disk.
    const persisted = new Promise<void>((resolve) => {
      onPatch = (lastKey) => resolve(part === 'rest' ? written(lastKey) : undefined);
    });
    wanted = part;
    await replica.pull({ now: true });
    await persisted;
  },
  // All documents share one range of keys, so the list's part has them all.
  after: async (part, key, limit) =>
    part === 'list'
      ? replica.query((tx) => tx.scan({ start: { key, exclusive: true }, limit }).toArray())
      : [],
  byKeys: (_, keys) => replica.query((tx) => Promise.all(keys.map((key) => tx.get(key)))),
  async queue(name, documents) {
    const sender = new Replicache({ name, pullInterval: null, mutators });
    for (const document of documents) await sender.mutate.put(document);
    return () => {
      sender.pushURL = `/mutate/${name}`;
      return sender.push({ now: true });
    };
  },
});
