import { readdirSync, readFileSync } from 'node:fs';
import { canonical, isSame } from '@kladde/sync-protocol/canonical';
import type { Write } from '@kladde/sync-protocol/layer';
import { keyOf } from '@kladde/sync-protocol/table';
import type { Tablet } from './tablet';

const SOURCES = new URL('../../shared/src/', import.meta.url);

const exported = new Map();
for (const name of readdirSync(SOURCES, { recursive: true, encoding: 'utf8' })) {
  const file = new URL(name, SOURCES);
  if (!/(?<!\.test)\.ts$/.test(name) || !readFileSync(file, 'utf8').includes('defineOperation(')) continue;
  for (const value of Object.values(await import(file.href)).flat()) {
    if (value?.type && value.apply) exported.set(value.type, value);
  }
}

/** A page takes an operation from the file that defines it, and a replay takes it from the registry. */
export function asPagesImportIt(type: string) {
  if (!exported.has(type)) throw new Error(`No file exports ${type}.`);
  return exported.get(type);
}

const unsyncedRowsOf = ({ view }) =>
  new Map(view.overlay.layer.writes().map((write) => [keyOf(write), canonical(write.after ?? null)]));

/** Looks at the screen now, and gives the function that tells which of its rows a later view shows otherwise. */
export function lookAt({ view }): (later) => Write[] {
  const unsynced = new Map<string, Write>(view.overlay.layer.writes().map((write) => [keyOf(write), write]));
  return ({ view: later }) =>
    [...unsynced.values(), ...later.overlay.layer.writes()]
      .map(({ table, id }) => {
        const write = unsynced.get(keyOf({ table, id }));
        return {
          table,
          id,
          before: write ? write.after : view.replica.row(table, id),
          after: later.get(table, id),
        };
      })
      .filter(({ before, after }) => !isSame(before, after));
}

/** What the tablet shows after a tap is what it would show after a restart. */
export async function compareWithReplay(tablet: Tablet, { type }): Promise<void> {
  const tapped = unsyncedRowsOf(tablet.engine);
  const replayed = unsyncedRowsOf(await tablet.restartedCopy());
  for (const key of new Set([...tapped.keys(), ...replayed.keys()])) {
    if (tapped.get(key) === replayed.get(key)) continue;
    const difference = `after ${type}, ${key} is ${tapped.get(key)}, and after a restart ${replayed.get(key)}`;
    tablet.world.witness.breach('tap equals replay', difference);
  }
  tablet.world.count('tap compared with its replay');
}
