import PouchDB from 'pouchdb-browser';
import { type PeerDocument, runApp } from './contender';

const batches = { batch_size: 2000, batches_limit: 5 };
const databases = new Map<string, PouchDB>();

function open(name: string): PouchDB {
  if (!databases.has(name)) databases.set(name, new PouchDB(name));
  return databases.get(name);
}

function remote(name: string): PouchDB {
  return new PouchDB(`${location.origin}/${name}`, { skip_setup: true });
}

async function read(part: string, range: object): Promise<PeerDocument[]> {
  const { rows } = await open(part).allDocs({ include_docs: true, ...range });
  return rows.map(({ id, doc }: { id: string; doc: PeerDocument }) => ({ id, row: doc.row }));
}

// PouchDB leaves a request running after a replication, and does not catch its failure when the network goes.
addEventListener('unhandledrejection', (event) => {
  if (event.reason?.message === 'Failed to fetch') event.preventDefault();
});

runApp({
  async pull(part) {
    await open(part).replicate.from(remote(part), { ...batches, checkpoint: 'target' });
  },
  after: (part, key, limit) => read(part, { startkey: `${key} `, limit }),
  byKeys: (part, keys) => read(part, { keys }),
  async queue(name, documents) {
    await open(name).bulkDocs(documents.map(({ id, row }) => ({ _id: id, row })));
    return async () => {
      await open(name).replicate.to(remote(name), { ...batches, checkpoint: 'source' });
    };
  },
});
