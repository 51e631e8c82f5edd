import type { Row } from '@kladde/sync-protocol/table';

const parts = ['list', 'rest'] as const;
export const FIRST_ORDER = 'workOrders:';
export const ROWS_IN_VIEW = 30;
const ROWS_PER_READ = 5000;

type Shown = Partial<Record<'number' | 'title' | 'name' | 'status' | 'customerId', unknown>>;

export interface PeerDocument {
  readonly id: string;
  readonly row: Row & Shown;
}

/** What the benchmark calls in a peer's page. */
interface Contender {
  /** Resolves when everything is stored. */
  firstSync(): Promise<void>;
  stored(): AsyncGenerator<Row[]>;
  /** Stores documents in a new collection, and gives the function that sends them. */
  queue?(name: string, documents: readonly PeerDocument[]): Promise<() => Promise<void>>;
}

declare global {
  var contender: Contender;
}

/** What differs between the peers. */
interface Stack extends Required<Pick<Contender, 'queue'>> {
  pull(part: string): Promise<void>;
  /** In the order of their keys. */
  after(part: string, key: string, limit: number): Promise<PeerDocument[]>;
  byKeys(part: string, keys: string[]): Promise<PeerDocument[]>;
}

export function offer(contender: Contender): void {
  globalThis.contender = contender;
  if (navigator.onLine) void navigator.serviceWorker.register('/worker.js');
}

export function showRows(orders: readonly PeerDocument[], customers: readonly PeerDocument[]): void {
  for (const { row } of orders) {
    const customer = customers.find((document) => document.row.id === row.customerId);
    const line = document.querySelector('table')?.insertRow();
    for (const text of [row.number, row.title, customer?.row.name, row.status])
      line?.insertCell().append(String(text));
  }
}

/** The least that an app could be: it reads and shows the first screen of orders, and nothing else. */
export function runApp(stack: Stack): void {
  async function showOrders(): Promise<void> {
    const orders = await stack.after('list', FIRST_ORDER, ROWS_IN_VIEW);
    const customers = await stack.byKeys(
      'list',
      orders.map(({ row }) => `customers:${row.customerId}`),
    );
    showRows(orders, customers);
  }

  offer({
    queue: stack.queue,
    async firstSync() {
      await stack.pull('list');
      await showOrders();
      await stack.pull('rest');
    },
    async *stored() {
      for (const part of parts) {
        for (let key: string | undefined = ''; key !== undefined; ) {
          const documents: PeerDocument[] = await stack.after(part, key, ROWS_PER_READ);
          yield documents.map(({ row }) => row);
          key = documents.at(-1)?.id;
        }
      }
    },
  });
  if (location.hash === '#orders') void showOrders();
}
