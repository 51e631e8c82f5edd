import { type Accessor, createEffect, createSignal, on, onCleanup, untrack } from 'solid-js';
import { coalesce } from '../../store/coalesce';
import { deviceId } from '../../store/device-id';
import { api } from '../../store/network/api';
import { listenForPokes, type Pokes } from '../../store/network/pokes';
import { useStore } from '../../store/store';
import { explain } from '../../ui/feedback/failure';

/** A device's report and a stalled operation send no poke. */
const POLL_MS = 10_000;
/** Keeps a busy business from using up the administrator's rate limit. */
const PAUSE_MS = 2000;
const PAGE_ITEMS = 50;
const MAX_PAGE_ITEMS = 200;

const [beat, setBeat] = createSignal(0);

/** Makes every live list and answer reload from the server. */
export function refresh(): void {
  setBeat((count) => count + 1);
}

/** Refreshes on pokes and by the clock, for as long as its owner lives and the page is visible. */
export function keepLive(): void {
  const userId = useStore().me().id;
  let pokes: Pokes | undefined;
  const onNews = coalesce(() => {
    if (pokes) refresh();
    return new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  });
  function stop(): void {
    pokes?.close();
    pokes = undefined;
  }
  function follow(): void {
    stop();
    if (document.visibilityState === 'visible') pokes = listenForPokes(userId, deviceId(), onNews);
  }
  const poll = setInterval(onNews, POLL_MS);
  const ending = new AbortController();
  document.addEventListener('visibilitychange', follow, { signal: ending.signal });
  window.addEventListener('online', follow, { signal: ending.signal });
  follow();
  onCleanup(() => {
    ending.abort();
    clearInterval(poll);
    stop();
  });
}

export interface Answer<Value> {
  /** The last answer, which outlasts a failure. */
  value(): Value | undefined;
  failure(): string | undefined;
  reload(): void;
  /** Like `reload`, but gives up the request that is under way. */
  restart(): void;
}

/** The signal tells that nobody waits for the answer any more, so that the server can stop too. */
type Load<Value> = (signal: AbortSignal) => Promise<Value>;

export function createAnswer<Value>(load: Load<Value>): Answer<Value> {
  const [value, setValue] = createSignal<Value>();
  const [failure, setFailure] = createSignal<string>();
  let asking = new AbortController();
  onCleanup(() => asking.abort());
  const reload = coalesce(async () => {
    const { signal } = asking;
    if (signal.aborted) return;
    try {
      const loaded = await load(signal);
      setValue(() => loaded);
      setFailure(undefined);
    } catch (error) {
      if (!signal.aborted) setFailure(explain(error));
    }
  });
  function restart(): void {
    asking.abort();
    asking = new AbortController();
    reload();
  }
  untrack(reload);
  return { value, failure, reload, restart };
}

export function createLive<Value>(load: Load<Value>): Answer<Value> {
  const answer = createAnswer(load);
  createEffect(on(beat, answer.reload, { defer: true }));
  return answer;
}

type Filters = Readonly<Record<string, string>>;

interface Items<Item> {
  readonly items: Item[];
  readonly nextCursor: string | null;
}

/** The first `count` items of a list, in as many requests as that takes. */
export async function readList<Item>(
  path: string,
  filters: Filters = {},
  count = Number.POSITIVE_INFINITY,
  signal?: AbortSignal,
): Promise<Items<Item>> {
  const items: Item[] = [];
  let nextCursor: string | null = '';
  while (nextCursor !== null && items.length < count) {
    const limit = String(Math.min(MAX_PAGE_ITEMS, count - items.length));
    const query: Filters = { ...filters, limit, ...(nextCursor && { cursor: nextCursor }) };
    const page: Items<Item> = await api.get(path, query, signal);
    items.push(...page.items);
    nextCursor = page.nextCursor;
  }
  return { items, nextCursor };
}

export interface LiveList<Item> extends Answer<Items<Item>> {
  showMore(): void;
}

export function createLiveList<Item>(path: string, filters: Accessor<Filters> = () => ({})): LiveList<Item> {
  let count = PAGE_ITEMS;
  const list = createLive((signal) => readList<Item>(path, filters(), count, signal));
  function show(wanted: number): void {
    count = wanted;
    list.restart();
  }
  createEffect(on(filters, () => show(PAGE_ITEMS), { defer: true }));
  return { ...list, showMore: () => show(count + PAGE_ITEMS) };
}
