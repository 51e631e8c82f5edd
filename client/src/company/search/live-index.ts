import type { TableName } from '@kladde/shared/base/tables';
import { SearchIndex } from '@kladde/shared/company/search/search-index';
import { searchedTables } from '@kladde/shared/company/search/sources';
import { type Accessor, createSignal, untrack } from 'solid-js';
import { onceRead } from '../../base/unread-rows';
import type { Store } from '../../store/store';
import { explain } from '../../ui/feedback/failure';
import { toast } from '../../ui/feedback/toast';

const SLICE_MS = 10;

/** Undefined until the index has every row, and new after each change. */
export type LiveIndex = Accessor<SearchIndex | undefined>;

const indexes = new WeakMap<Store, LiveIndex>();

function follow(store: Store, onFailure: (failure: unknown) => void): LiveIndex {
  const index = new SearchIndex();
  const [current, setCurrent] = createSignal<SearchIndex | undefined>(undefined, { equals: false });
  const stale = new Map<TableName, Set<string>>(searchedTables().map((table) => [table, new Set()]));
  let isBehind = true;
  onceRead(() => {
    for (const [table, ids] of stale) for (const { id } of store.all(table)) ids.add(id);
  }).then(() => setTimeout(catchUp), onFailure);

  /** In slices, so that typing goes on while thousands of rows are read. */
  function catchUp(): void {
    const until = performance.now() + SLICE_MS;
    for (const [table, ids] of stale) {
      for (const id of ids) {
        index.put(table, id, store.get(table, id));
        ids.delete(id);
        if (performance.now() < until) continue;
        setTimeout(catchUp);
        return;
      }
    }
    isBehind = false;
    setCurrent(index);
  }

  store.subscribe((changes) => {
    for (const { table, id } of changes) {
      if (!stale.get(table as TableName)?.add(id) || isBehind) continue;
      isBehind = true;
      setTimeout(catchUp);
    }
  });
  return current;
}

/** Built at the first search, and kept for as long as the store. */
export function liveIndexOf(store: Store): LiveIndex {
  function forget(failure: unknown): void {
    indexes.delete(store);
    toast(explain(failure), { tone: 'danger' });
  }
  const live = indexes.get(store) ?? untrack(() => follow(store, forget));
  indexes.set(store, live);
  return live;
}
