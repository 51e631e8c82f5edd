import { databaseName } from '../storage/databases';
import { type BrowserOutbox, type Opener, OUTBOX_VERSION, openOutbox } from '../storage/outbox-storage';

/** Dexie gives the browser ten times its own number. */
const STORED_VERSION = OUTBOX_VERSION * 10;

/** The outboxes in this worker's format. It neither converts an earlier one nor touches a later one. */
export async function outboxNames(): Promise<string[]> {
  return (await indexedDB.databases()).flatMap(({ name, version }) =>
    name?.startsWith('kladde-outbox-') && version === STORED_VERSION ? [name] : [],
  );
}

async function read<Result>(name: string, from: (outbox: BrowserOutbox) => Promise<Result>): Promise<Result> {
  const outbox = openOutbox(name, async () => undefined);
  return from(outbox).finally(outbox.close);
}

/** Undefined if the worker must leave this outbox alone: it has another format, or a sign-out has taken the replica. */
export async function openerOf(name: string): Promise<Opener | undefined> {
  if (!(await outboxNames()).includes(name)) return undefined;
  const opener = await read(name, (outbox) => outbox.readOpener());
  if (!opener) return undefined;
  const replica = databaseName('replica', opener);
  return (await indexedDB.databases()).some((database) => database.name?.includes(replica))
    ? opener
    : undefined;
}

/** `putOff` is work that the server has seen and cannot take yet. */
export async function workIn(name: string): Promise<'none' | 'putOff' | 'unsent'> {
  const { entries, files } = await read(name, (outbox) => outbox.readLive());
  const pending = entries.filter(({ state }) => state === 'pending');
  if (pending.some(({ answer }) => !answer) || files.some(({ state }) => state === 'pending'))
    return 'unsent';
  return pending.length > 0 ? 'putOff' : 'none';
}
