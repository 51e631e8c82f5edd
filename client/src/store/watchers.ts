import { tableNamed } from '@kladde/shared/base/area';
import type { Write } from '@kladde/sync-protocol/layer';
import { entryOf } from '@kladde/sync-protocol/maps';
import { fieldOf, keyOf } from '@kladde/sync-protocol/table';
import { batch, createSignal, getListener, onCleanup } from 'solid-js';

const MAX_TOPICS = 1000;

/** What a reader can depend on. */
export const topics = {
  row: (table: string, id: string): string => keyOf({ table, id }),
  list: (table: string, field: string, value: unknown): string => `${table}?${field}=${value}`,
  table: (table: string): string => table,
};

function tableOf(topic: string): string {
  const end = topic.search(/[/?]/);
  return end < 0 ? topic : topic.slice(0, end);
}

function topicsOf({ table, id, before, after }: Write): string[] {
  const states = [before, after].filter((row) => row !== undefined);
  const indexes = tableNamed(table)?.indexes ?? [];
  const lists = indexes.flatMap((field) =>
    states.map((row) => topics.list(table, field, fieldOf(row, field))),
  );
  return [topics.row(table, id), topics.table(table), ...lists];
}

/** Tells each reader of just the changes that concern it. A topic that nobody reads takes no memory. */
export class Watchers {
  readonly #byTopic = new Map<string, Set<() => void>>();
  readonly #following = new Map<object, (topic: string) => void>();

  watch(topic: string, onChange: () => void): () => void {
    const watchers = entryOf(this.#byTopic, topic, () => new Set());
    watchers.add(onChange);
    return () => {
      if (watchers.delete(onChange) && watchers.size === 0) this.#byTopic.delete(topic);
    };
  }

  /** The tables that somebody is watching a part of. */
  tables(): string[] {
    return [...new Set([...this.#byTopic.keys()].map(tableOf))];
  }

  /** Makes the running computation, if there is one, depend on the topic. */
  track(topic: string): void {
    const computation = getListener();
    if (computation) (this.#following.get(computation) ?? this.#follow(computation))(topic);
  }

  /** A computation gets one signal for each run. If it reads very many rows, it follows their tables instead. */
  #follow(computation: object): (topic: string) => void {
    const [depend, invalidate] = createSignal(undefined, { equals: false });
    const stops = new Map<string, () => void>();
    const add = (topic: string): void => {
      const followed = stops.size < MAX_TOPICS ? topic : topics.table(tableOf(topic));
      if (!stops.has(followed)) stops.set(followed, this.watch(followed, invalidate));
    };
    depend();
    this.#following.set(computation, add);
    onCleanup(() => {
      this.#following.delete(computation);
      for (const stop of stops.values()) stop();
    });
    return add;
  }

  announce(changes: readonly Write[], grown: readonly string[]): void {
    const concerned = new Set<() => void>();
    const watched = grown.length > 0 ? [...this.#byTopic.keys()] : [];
    const inGrown = watched.filter((topic) => grown.includes(tableOf(topic)));
    for (const topic of new Set([...changes.flatMap(topicsOf), ...inGrown])) {
      for (const watcher of this.#byTopic.get(topic) ?? []) concerned.add(watcher);
    }
    batch(() => {
      for (const watcher of concerned) watcher();
    });
  }
}
