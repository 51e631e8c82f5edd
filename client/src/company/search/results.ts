import type { SearchIndex } from '@kladde/shared/company/search/search-index';
import { isSearched, type ResultType, type SearchResult } from '@kladde/shared/company/search/sources';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { entryOf } from '@kladde/sync-protocol/table';
import { type Accessor, createEffect, createMemo, createSignal, onCleanup } from 'solid-js';
import { api } from '../../store/network/api';
import { type Store, useStore } from '../../store/store';
import { explain } from '../../ui/feedback/failure';
import { attempt } from '../../ui/feedback/toast';
import type { ShellName } from '../../ui/layout/shell-name';
import { kinds } from './kinds';
import type { LiveIndex } from './live-index';
import { recentRecords } from './recent';

const PER_GROUP = 6;
const ASK_AFTER_MS = 300;

const headings = {
  recent: { de: 'Zuletzt geöffnet', en: 'Recently opened' },
  old: { de: 'Ältere Aufträge', en: 'Older orders' },
} satisfies Record<string, Phrase>;

export interface Choice extends SearchResult {
  readonly href: string;
}

export interface Group {
  readonly heading: Phrase;
  readonly choices: readonly Choice[];
}

export interface Results {
  /** Undefined until the index is there. The group with the best result comes first. */
  readonly groups: Accessor<readonly Group[] | undefined>;
  /** Why older orders are missing, if the server was asked and failed. */
  readonly failure: Accessor<string | undefined>;
}

function groupsIn(store: Store, index: SearchIndex, query: string, shell: ShellName): Group[] {
  const withHref = (result: SearchResult): Choice => ({
    ...result,
    href: kinds[result.type].paths[shell] + result.id,
  });
  if (!query) {
    const recent = recentRecords().flatMap(({ table, id }) => index.get(table, id) ?? []);
    return [{ heading: headings.recent, choices: recent.map(withHref) }];
  }
  const byType = new Map<ResultType, Choice[]>();
  for (const result of index.find(query, ({ table }) => isSearched(table, store.hasModule), PER_GROUP)) {
    entryOf(byType, result.type, () => []).push(withHref(result));
  }
  return [...byType].map(([type, choices]) => ({ heading: kinds[type].heading, choices }));
}

/** What the device finds at once, and below it, in the office, the orders that only the server still has. */
export function createResults(query: Accessor<string>, shell: ShellName): Results {
  const store = useStore();
  const [live, setLive] = createSignal<LiveIndex>();
  const [answer, setAnswer] = createSignal<{ items?: SearchResult[]; failure?: string }>({});
  void attempt(async () => {
    const { liveIndexOf } = await import('./live-index');
    setLive(() => liveIndexOf(store));
  });

  createEffect(() => {
    const q = query();
    setAnswer({});
    if (!q || shell !== 'office' || !store.isOnline()) return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const outcome = await api
        .get<{ items: SearchResult[] }>('/search', { q, type: 'workOrder', limit: '200' })
        .catch((error: unknown) => ({ failure: explain(error) }));
      if (isCurrent) setAnswer(outcome);
    }, ASK_AFTER_MS);
    onCleanup(() => {
      isCurrent = false;
      clearTimeout(timer);
    });
  });

  const onDevice = createMemo(() => {
    const index = live()?.();
    return index && groupsIn(store, index, query(), shell);
  });
  const groups = createMemo(() => {
    const old = (answer().items ?? [])
      .filter(({ id }) => !store.get('workOrders', id))
      .slice(0, PER_GROUP)
      .map((result) => ({ ...result, href: `/orders/${result.id}/archived` }));
    return onDevice()
      ?.concat({ heading: headings.old, choices: old })
      .filter(({ choices }) => choices.length > 0);
  });
  return { groups, failure: () => answer().failure };
}
