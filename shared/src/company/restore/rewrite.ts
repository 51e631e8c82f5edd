import { changedFields, isSame } from '@kladde/sync-protocol/canonical';
import type { Layer, Write } from '@kladde/sync-protocol/layer';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { fieldOf, type Row } from '@kladde/sync-protocol/table';

export function doesNotFit(): Refusal {
  return new Refusal('conflict', {
    de: 'Diese Änderung passt nicht zu dem, was der Server jetzt hat.',
    en: 'This change does not fit what the server has now.',
  });
}

/** Puts a row in the place of the present one, with a version that makes edits of either stale. */
export async function overwrite(layer: Layer, table: string, row: Row): Promise<void> {
  const before = await layer.get(table, row.id);
  if (before && changedFields(before, row).length === 0) return;
  const version = Math.max(row.version, (before?.version ?? 0) + 1);
  layer.write({ table, id: row.id, before, after: { ...row, version } });
}

function patched(current: Row, fields: readonly string[], valueFor: (field: string) => unknown): Row {
  return { ...current, ...Object.fromEntries(fields.map((field) => [field, valueFor(field)])) };
}

/** Makes a lost write again, or refuses if one of its fields has been given another value since. */
export async function rewriteExactly(layer: Layer, { table, id, before, after }: Write): Promise<void> {
  const current = await layer.get(table, id);
  if (before && !current) throw doesNotFit();
  if (!after) return layer.write({ table, id, before: current, after });
  if (!current) return overwrite(layer, table, after);

  const fields = changedFields(before, after);
  const holds = (row: Row | undefined, field: string): boolean =>
    row !== undefined && isSame(fieldOf(current, field), fieldOf(row, field));
  if (!fields.every((field) => holds(before, field) || holds(after, field))) throw doesNotFit();
  await overwrite(
    layer,
    table,
    patched(current, fields, (field) => fieldOf(after, field)),
  );
}

/** Of a list, what the lost write took out or put in counts. Any other value that has changed since stays. */
function mergedValue(current: unknown, before: unknown, after: unknown): unknown {
  if (isSame(current, before)) return after;
  if (!Array.isArray(current) || !Array.isArray(before) || !Array.isArray(after)) return current;
  const kept = current.filter((item) => after.includes(item) || !before.includes(item));
  return [...new Set([...kept, ...after.filter((item) => !before.includes(item))])];
}

/** Makes a lost write again, as far as nobody has changed its fields since. */
export async function rewriteMerging(layer: Layer, { table, id, before, after }: Write): Promise<void> {
  const current = await layer.get(table, id);
  if (!after) return layer.write({ table, id, before: current, after });
  if (!current) return overwrite(layer, table, after);
  const merged = patched(current, changedFields(before, after), (field) =>
    mergedValue(fieldOf(current, field), before && fieldOf(before, field), fieldOf(after, field)),
  );
  await overwrite(layer, table, merged);
}
