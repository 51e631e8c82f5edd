import { Digest, digestOf } from '@kladde/sync-protocol/digest';
import { fieldOf, type Row } from '@kladde/sync-protocol/table';
import { MAX_PAGE_ROWS } from '@kladde/sync-protocol/wire';
import type { Device } from '../support/browser';
import { chunks, pull } from './api';
import { CUSTOMER_WORD } from './business';
import { startCouchDb } from './couchdb';
import type { Defer, Installation } from './installation';
import { startPeerSite } from './peer-site';
import type { PeerDocument } from './peers/contender';
import { type Sight, visit, withDevice } from './probe';
import { RxdbServer } from './rxdb-server';
import { requireSame } from './same-data';

export type { PeerDocument };
export const peerNames = ['replicache', 'pouchdb', 'rxdb', 'floor'] as const;
export type PeerName = (typeof peerNames)[number];
export const peerList: Sight = { selector: 'tr', text: CUSTOMER_WORD };

export interface PeerServer {
  readonly url: string;
  create(name: string, documents: readonly PeerDocument[]): Promise<void>;
  read(name: string): Promise<Row[]>;
}

export interface Peers {
  /** Those that were asked for. */
  readonly names: readonly PeerName[];
  /** The server of all but PouchDB. */
  readonly tables: RxdbServer;
  serverOf(name: PeerName): Omit<PeerServer, 'url'>;
  /** A new browser with the peer's page installed, whose network leads to the peer's server. */
  withPeer<Result>(name: PeerName, work: (device: Device) => Promise<Result>): Promise<Result>;
  /** Throws unless the browser holds exactly the rows that Kladde's server gave the office. */
  requireComplete(name: PeerName, device: Device): Promise<void>;
}

/** What the order list needs is kept apart, and an order's key is its place in the list. */
async function documentsOf({ office }: Installation): Promise<Record<'list' | 'rest', PeerDocument[]>> {
  const [orders, list, rest]: [Row[], PeerDocument[], PeerDocument[]] = [[], [], []];
  await pull(office, '', (table, row) => {
    if (table === 'workOrders') orders.push(row);
    else (table === 'customers' ? list : rest).push({ id: `${table}:${row.id}`, row });
  });
  const numberOf = (row: Row): string => String(fieldOf(row, 'number'));
  orders.sort((a, b) => numberOf(b).localeCompare(numberOf(a), 'en', { numeric: true }));
  for (const [place, row] of orders.entries())
    list.push({ id: `workOrders:${String(place).padStart(6, '0')}`, row });
  return { list, rest };
}

/** The first page has the list's rows. */
function floorPagesOf({ list, rest }: Record<'list' | 'rest', PeerDocument[]>): string[] {
  const rows = rest.map(({ row }) => row);
  return [list, ...chunks(rows, MAX_PAGE_ROWS)].map((page) => JSON.stringify(page));
}

export async function startPeers(
  installation: Installation,
  names: readonly PeerName[],
  defer: Defer,
): Promise<Peers> {
  console.error("Filling the peers' servers …");
  const documents = await documentsOf(installation);
  const rows = [...documents.list, ...documents.rest].map(({ row }) => row);
  const expected = digestOf(rows);
  const tables = new RxdbServer(installation.sql);
  const couchDb = names.includes('pouchdb') ? await startCouchDb(defer) : undefined;
  for (const server of couchDb ? [tables, couchDb] : [tables]) {
    for (const [name, part] of Object.entries(documents)) await server.create(name, part);
  }
  const url = await startPeerSite(tables, floorPagesOf(documents), defer);
  return {
    names,
    tables,
    serverOf: (name) => (name === 'pouchdb' && couchDb) || tables,
    withPeer: (name, work) =>
      withDevice({ url }, 'desktop', async (device) => {
        await visit(device, `/${name}.html`, { usable: peerList });
        await device.precached();
        if (name === 'pouchdb' && couchDb) device.network.leadTo(couchDb.url);
        return work(device);
      }),
    async requireComplete(name, { page }) {
      const held = new Digest();
      const reader = await page.evaluateHandle(() => contender.stored());
      for (;;) {
        const chunk = await reader.evaluate(async (chunks) => JSON.stringify((await chunks.next()).value));
        if (!chunk) return requireSame(`The rows of ${name}`, held, expected);
        for (const row of JSON.parse(chunk)) held.add(row);
      }
    },
  };
}
