import { type TableName, tables } from '@kladde/shared/tables';
import type { Write } from '@kladde/sync-protocol/layer';
import { entryOf, fieldOf, keyOf } from '@kladde/sync-protocol/table';
import { batch, createSignal, getListener, onCleanup } from 'solid-js';

/** What a reader can depend on. */
export const topics = {
  row: (table: string, id: string): string => keyOf({ table, id }),
  list: (table: string, field: string, value: unknown): string => `${table}?${field}=${value}`,
  table: (table: string): string => table,
};

function tableOf(topic: string): string {
  return topic.split(/[/?]/, 1)[0] ?? topic;
}

function topicsOf({ table, id, before, after }: Write): string[] {
  const states = [before, after].filter((row) => row !== undefined);
  const indexes: readonly string[] = tables[table as TableName]?.indexes ?? [];
  const lists = indexes.flatMap((field) =>
    states.map((row) => topics.list(table, field, fieldOf(row, field))),
  );
  return [topics.row(table, id), topics.table(table), ...lists];
}

/** Tells each reader of just the changes that concern it. A topic that nobody reads takes no memory. */
export class Watchers {
  readonly #byTopic = new Map<string, Set<() => void>>();

  watch(topic: string, onChange: () => void): () => void {
    const watchers = entryOf(this.#byTopic, topic, () => new Set());
    watchers.add(onChange);
    return () => {
      if (watchers.delete(onChange) && watchers.size === 0) this.#byTopic.delete(topic);
    };
  }

  /** Makes the running computation, if there is one, depend on the topic. */
  track(topic: string): void {
    if (!getListener()) return;
    const [depend, invalidate] = createSignal(undefined, { equals: false });
    depend();
    onCleanup(this.watch(topic, invalidate));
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
