import type { AuditItem } from '@kladde/shared/audit/item';
import { type Accessor, createEffect, createSignal, on, onCleanup } from 'solid-js';
import { locale } from '../language/locale';
import { api } from '../store/api';
import { useStore } from '../store/store';
import { explain } from '../ui/failure';

const TYPING_PAUSE_MS = 200;

interface Loaded {
  readonly items: readonly AuditItem[];
  readonly nextCursor: string | null;
}

export interface AuditLog {
  /** Undefined until the first answer. */
  loaded(): Loaded | undefined;
  failure(): string | undefined;
  busy(): boolean;
  loadMore(): Promise<void>;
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

  createEffect(
    on([filters, locale, store.isOnline], () => {
      setBusy(true);
      const timer = setTimeout(load, TYPING_PAUSE_MS);
      onCleanup(() => clearTimeout(timer));
    }),
  );
  return { loaded, failure, busy, loadMore: () => load(loaded()) };
}
