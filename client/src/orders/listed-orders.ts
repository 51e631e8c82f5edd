import type { WorkOrder } from '@kladde/shared/orders/records';
import { finalStatuses } from '@kladde/shared/orders/status/status';
import { type Accessor, createEffect, createMemo, createSignal } from 'solid-js';
import { onceRead } from '../base/unread-rows';
import { useStore } from '../store/store';

/** A device that has not read all its orders lists so many, until more are asked for. */
const TOP_ROWS = 200;

/** What the list says of an order, beyond its own fields. */
export const partyTables = ['customers', 'sites', 'users', 'teams'] as const;
const listedTables = ['workOrders', ...partyTables] as const;

interface ListedOrders {
  /** They still have to be filtered by their status. */
  readonly orders: Accessor<WorkOrder[]>;
  /** They are only the newest. */
  readonly isTop: Accessor<boolean>;
  /** Every order and its parties are read, so the list can be searched. */
  readonly hasAll: Accessor<boolean>;
  /** Gives them all, the newest first. */
  readonly readAll: () => Promise<WorkOrder[]>;
}

function newestFirst(orders: WorkOrder[]): WorkOrder[] {
  const descending = (a: string, b: string): number => Number(a < b) - Number(a > b);
  // Orders of one moment came in one batch, which numbered them in turn.
  return orders.sort(
    (a, b) => descending(a.createdAt, b.createdAt) || descending(a.number ?? '', b.number ?? ''),
  );
}

/** The orders that the list reads: no more than its status can match, until it `needsAll`. */
export function createListedOrders(status: Accessor<string>, needsAll: Accessor<boolean>): ListedOrders {
  const store = useStore();
  const [hasAll, setHasAll] = createSignal(
    needsAll() || (store.hasSynced() && listedTables.every(store.isInMemory)),
  );
  async function readAll(): Promise<WorkOrder[]> {
    await onceRead(() => listedTables.map(store.all));
    setHasAll(true);
    return newestFirst(store.all('workOrders'));
  }
  createEffect(() => needsAll() && !hasAll() && void readAll());

  const listed = createMemo(() => {
    if (hasAll() || finalStatuses.some((one) => one === status())) return { orders: store.all('workOrders') };
    if (status() !== '')
      return { orders: store.since('workOrders', status() === 'open' ? 'ended' : 'settled') };
    // The newest lie in the packs of the open orders, which this reads in one go.
    store.since('workOrders', 'ended');
    const orders = store.latest('workOrders', 'created', TOP_ROWS);
    return store.isInMemory('workOrders')
      ? { orders }
      : { orders: newestFirst(orders).slice(0, TOP_ROWS), isTop: true };
  });
  return { orders: () => listed().orders, isTop: createMemo(() => listed().isTop === true), hasAll, readAll };
}
