import { entryOf } from '@kladde/sync-protocol/maps';
import { fieldOf, type Row, type RowSource } from '@kladde/sync-protocol/table';
import type { StoredRows } from '../../base/database/rows';
import { PreloadGroups } from './preload-groups';

/** Reads each row and list once. That is safe under the tenant's lock, where nobody else can write. */
export function cachedRows(stored: StoredRows, groups = new PreloadGroups()): RowSource {
  const rowsByTable = new Map<string, Map<string, Row | undefined>>();
  const listsByIndex = new Map<string, Map<unknown, { from: string; rows: Row[] }>>();
  const samples = new Map<string, Promise<readonly Row[]>>();
  const wholeTables = new Map<string, readonly Row[]>();
  const rowsOf = (table: string): Map<string, Row | undefined> =>
    entryOf(rowsByTable, table, () => new Map());

  function remember(table: string, found: readonly Row[]): readonly Row[] {
    const rows = rowsOf(table);
    for (const row of found) rows.set(row.id, row);
    return found;
  }

  async function preload(table: string, ids: readonly string[]): Promise<void> {
    const rows = rowsOf(table);
    const isUnknown = (id: string): boolean => !rows.has(id);
    const wanted = groups.around(ids.filter(isUnknown)).filter(isUnknown);
    const found = await stored.getMany(table, wanted);
    for (const id of wanted) rows.set(id, undefined);
    remember(table, found);
  }

  return {
    preload,
    async get(table, id) {
      const rows = rowsOf(table);
      if (!rows.has(id)) await preload(table, [id]);
      return rows.get(id);
    },
    async list(table, field, value, only) {
      const lists = entryOf(listsByIndex, `${table}/${field}/${only?.field}`, () => new Map());
      const from = only?.from ?? '';
      const lacks = (key: string): boolean => {
        const list = lists.get(key);
        return !list || list.from > from;
      };
      if (lacks(value)) {
        const wanted = groups.around([value]).filter(lacks);
        const found = remember(table, await stored.listMany(table, field, wanted, only));
        for (const grouped of wanted) lists.set(grouped, { from, rows: [] });
        for (const row of found) lists.get(wanted.length === 1 ? value : fieldOf(row, field))?.rows.push(row);
      }
      return lists.get(value)?.rows ?? [];
    },
    search: async (table, field, id) => remember(table, await stored.search(table, field, id)),
    sample: (...asked) => entryOf(samples, asked.join(), () => stored.sample(...asked)),
    async all(table) {
      const rows = wholeTables.get(table) ?? remember(table, await stored.all(table));
      wholeTables.set(table, rows);
      return rows;
    },
  };
}
