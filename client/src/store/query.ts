import { tables } from '@kladde/shared/base/area';
import type { Reader } from '@kladde/shared/base/define-operation';
import type { TableName } from '@kladde/shared/base/tables';
import { entryOf } from '@kladde/sync-protocol/maps';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type { RowSource } from '@kladde/sync-protocol/table';
import { readerOf } from '@kladde/sync-protocol/transaction';
import { type Accessor, createComputed, createSignal, onCleanup, untrack } from 'solid-js';
import { onceRead } from '../base/unread-rows';
import { type Store, useStore } from './store';
import { topics } from './watchers';
import { yieldToBrowser } from './yield-to-browser';

const SLICE_MS = 40;

function sourceOver(store: Store, onRead: (topic: string) => void): RowSource {
  function reading<Result>(topic: string, read: () => Result): Promise<Result> {
    onRead(topic);
    return onceRead(() => untrack(read));
  }
  return {
    get: (table: TableName, id) => reading(topics.row(table, id), () => store.get(table, id)),
    list: (table: TableName, field, value) =>
      reading(topics.list(table, field, value), () => store.list(table, field as never, value)),
    all: (table: TableName) => reading(topics.table(table), () => store.all(table)),
  };
}

type Read<Result> = (tx: Reader, rows: RowSource) => Promise<Result>;

interface Reading<Result> {
  readonly result: Promise<Result>;
  stop(): void;
}

/** Reads once, and tells of every change to what it has read until it is stopped. */
function startReading<Result>(store: Store, read: Read<Result>, onChange: () => void): Reading<Result> {
  const watched = new Map<string, () => void>();
  let isStopped = false;
  const source = sourceOver(store, (topic) => {
    if (!isStopped && !watched.has(topic)) watched.set(topic, store.watchers.watch(topic, onChange));
  });
  return {
    result: read(readerOf(tables, source), source),
    stop() {
      isStopped = true;
      for (const stop of watched.values()) stop();
    },
  };
}

/**
 * Runs a read function over the view, and again when what it read changes. Signals count only if they are
 * read before its first `await`. The result is undefined at first, and while a record that it requires is missing.
 */
export function createQuery<Result>(read: Read<Result>): Accessor<Result | undefined> {
  const store = useStore();
  const [outcome, setOutcome] = createSignal<{ value?: Result } | { error: unknown }>({});
  const [depend, invalidate] = createSignal(undefined, { equals: false });

  createComputed(() => {
    depend();
    const reading = startReading(store, read, invalidate);
    let isCurrent = true;
    onCleanup(() => {
      isCurrent = false;
      reading.stop();
    });
    void reading.result
      .then(
        (value) => ({ value }),
        (error: unknown) =>
          error instanceof Refusal && error.code === 'not_found' ? { value: undefined } : { error },
      )
      .then((result) => isCurrent && setOutcome(() => result));
  });

  return () => {
    const result = outcome();
    if ('error' in result) throw result.error;
    return result.value;
  };
}

interface Queries<Result> {
  /** Undefined until all have been read once. */
  readonly results: Accessor<Result[] | undefined>;
  /** From 0 to 1, while the reading takes longer than a moment. */
  readonly progress: Accessor<number | undefined>;
}

/** A query for each key, of which a change runs only those again that it concerns. Many are read in slices. */
export function createQueries<Result>(
  keys: Accessor<readonly string[]>,
  read: (tx: Reader, key: string) => Promise<Result>,
): Queries<Result> {
  const store = useStore();
  const readings = new Map<string, Reading<Result>>();
  const [progress, setProgress] = createSignal<number>();
  const [depend, invalidate] = createSignal(undefined, { equals: false });

  function forget(key: string): void {
    readings.get(key)?.stop();
    readings.delete(key);
  }
  function start(key: string): Reading<Result> {
    function onChange(): void {
      forget(key);
      invalidate();
    }
    return startReading(store, (tx) => read(tx, key), onChange);
  }
  onCleanup(() => [...readings.keys()].forEach(forget));

  const results = createQuery(async () => {
    depend();
    const wanted = new Set(keys());
    let isCurrent = true;
    onCleanup(() => {
      isCurrent = false;
    });
    for (const key of readings.keys()) if (!wanted.has(key)) forget(key);
    const all: Result[] = [];
    let pauseAt = performance.now() + SLICE_MS;
    for (const key of wanted) {
      if (!readings.has(key) && performance.now() > pauseAt) {
        setProgress(all.length / wanted.size);
        await yieldToBrowser();
        pauseAt = performance.now() + SLICE_MS;
      }
      if (isCurrent) all.push(await entryOf(readings, key, () => start(key)).result);
      if (!isCurrent) return undefined;
    }
    setProgress(undefined);
    return all;
  });
  return { results, progress };
}
