import type { AuditItem } from '@kladde/shared/company/audit/item';
import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { type Accessor, createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js';
import { locale } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { useStore } from '../../store/store';
import { explain } from '../../ui/feedback/failure';
import { readList } from '../console/live';

const TYPING_PAUSE_MS = 200;
/** An export of this size takes a third of the requests that a user may make in a minute. */
const MAX_EXPORTED = 20_000;

const tooMany: Phrase = {
  de: 'Ein Export fasst höchstens {limit} Einträge, und es sind mehr. Grenzen Sie sie mit den Filtern ein, etwa auf einen Zeitraum.',
  en: 'An export holds at most {limit} entries, and there are more. Narrow them down with the filters, such as to a period.',
};

interface Loaded {
  readonly items: readonly AuditItem[];
  readonly nextCursor: string | null;
}

interface AuditLog {
  /** Undefined until the first answer. */
  loaded(): Loaded | undefined;
  failure(): string | undefined;
  busy(): boolean;
  loadMore(): Promise<void>;
  /** Every entry that matches, loaded or not. */
  fetchAll(): Promise<readonly AuditItem[]>;
}

/** The entries that match the filters, as far as they have been fetched. */
export function createAuditLog(filters: Accessor<Readonly<Record<string, string>>>): AuditLog {
  const store = useStore();
  const [loaded, setLoaded] = createSignal<Loaded>();
  const [failure, setFailure] = createSignal<string>();
  const [busy, setBusy] = createSignal(true);
  let latest: AbortController | undefined;
  onCleanup(() => latest?.abort());

  async function load(after?: Loaded): Promise<void> {
    latest?.abort();
    latest = new AbortController();
    const { signal } = latest;
    setBusy(true);
    try {
      const cursor = after?.nextCursor;
      const page = await api.get<Loaded>(
        '/audit',
        { ...filters(), limit: '200', ...(cursor && { cursor }) },
        signal,
      );
      if (signal.aborted) return;
      setLoaded({ ...page, items: [...(after?.items ?? []), ...page.items] });
      setFailure(undefined);
    } catch (error) {
      if (signal.aborted) return;
      setLoaded(after);
      setFailure(explain(error));
    }
    setBusy(false);
  }

  async function fetchAll(): Promise<readonly AuditItem[]> {
    setBusy(true);
    const all = await readList<AuditItem>('/audit', filters(), MAX_EXPORTED).finally(() => setBusy(false));
    if (all.nextCursor === null) return all.items;
    throw new Refusal('blocked', fill(tooMany, { limit: MAX_EXPORTED.toLocaleString(locale()) }));
  }

  // The server leaves out of an entry what the reader's rights withhold.
  const rights = createMemo(() => store.me().rights.join());
  createEffect(
    on([filters, locale, store.isOnline, rights], () => {
      setBusy(true);
      const timer = setTimeout(load, TYPING_PAUSE_MS);
      onCleanup(() => clearTimeout(timer));
    }),
  );
  return { loaded, failure, busy, fetchAll, loadMore: () => load(loaded()) };
}
