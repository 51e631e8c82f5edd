import type { Lookup } from '@kladde/sync-protocol/device/replica/packed-table';
import { createSignal } from 'solid-js';
import { noteUnread } from '../base/unread-rows';
import type { Local } from './storage/local';

/** Once so many lookups in a table are waiting, such as those of a sort, the whole table is read for the rest. */
const MAX_WAITING_LOOKUPS = 200;

interface Reading {
  /**
   * A synchronous read calls it first. If the view lacks rows for that, they are read from the storage, and the running
   * computation runs again afterwards.
   */
  read(table: string, lookup?: Lookup): void;
  isReading(): boolean;
}

export function createReading(engine: Local['engine']): Reading {
  const [arrival, setArrival] = createSignal<{ readonly failure?: unknown }>({});
  const underWay = new Map<string, Promise<void>>();
  let isAnnouncing = false;

  /** Reads that end together run their readers once. */
  function announce(): void {
    if (isAnnouncing) return;
    isAnnouncing = true;
    setTimeout(() => {
      isAnnouncing = false;
      setArrival({});
    });
  }

  function fail(failure: unknown): void {
    setArrival({ failure });
    // Those who were waiting have thrown it. Whoever asks next tries the storage again.
    setArrival({});
  }

  function start(table: string, lookup: Lookup | undefined): Promise<void> {
    const key = [table, ...(lookup ?? [])].join();
    const known = underWay.get(table) ?? underWay.get(key);
    if (known) return known;
    if (lookup && underWay.size >= MAX_WAITING_LOOKUPS) return start(table, undefined);
    const reading = engine.load(table, lookup).finally(() => underWay.delete(key));
    underWay.set(key, reading);
    reading.then(announce, fail);
    return reading;
  }

  function read(table: string, lookup?: Lookup): void {
    if (engine.view.replica.isLoaded(table, lookup)) return;
    if ('failure' in arrival()) throw arrival().failure;
    noteUnread(start(table, lookup));
  }

  return { read, isReading: () => underWay.size > 0 || isAnnouncing };
}
