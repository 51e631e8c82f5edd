import { tableNamed } from '@kladde/shared/base/area';
import { idsAt, targetOf } from '@kladde/shared/base/references/lookup';
import { entryOf } from '@kladde/sync-protocol/maps';
import type { Row } from '@kladde/sync-protocol/table';
import type { FirstPage } from '@kladde/sync-protocol/wire';
import { sql } from 'kysely';
import { rowsIn } from '../../base/database/rows';
import type { Trx } from '../../base/database/schema';
import { tablesWith } from '../table-traits';
import type { Scope } from './scope';
import { isBeforeCutoff, visibleRow } from './visibility';

/** More than fit on a screen. */
const NEWEST_ROWS = 40;

async function newestIds(trx: Trx, scope: Scope, table: string): Promise<string[]> {
  const { rows } = await sql<{ root: string }>`
    select root from (select id as root from ${sql.table(table)} order by created_at desc limit ${NEWEST_ROWS}) as feed
    where not ${isBeforeCutoff(scope)}
  `.execute(trx);
  return rows.map(({ root }) => root);
}

/** By table, the records that these rows name, as far as a first sync sends them first. */
function namedBy(table: string, rows: readonly Row[]): Map<string, string[]> {
  const named = new Map<string, string[]>();
  for (const field of Object.keys(tableNamed(table)?.references ?? {})) {
    const target = targetOf(table, field);
    if (target && tablesWith('syncsFirst').has(target))
      entryOf(named, target, () => []).push(...rows.flatMap((row) => idsAt(row, field)));
  }
  return named;
}

/** The top of the lists that the caller gets whole. A narrow scope has none, since its first sync is as quick. */
export async function readFirstPage(trx: Trx, scope: Scope): Promise<FirstPage> {
  const changes: Record<string, Row[]> = {};
  async function add(table: string, ids: readonly string[]): Promise<Row[]> {
    const rows = (await rowsIn(trx).getMany(table, ids)).flatMap(
      (row) => visibleRow(scope, table, row) ?? [],
    );
    changes[table] = [...(changes[table] ?? []), ...rows];
    return rows;
  }
  for (const table of [...tablesWith('listsNewest').keys()].filter((name) => scope.whole.includes(name))) {
    const newest = await add(table, await newestIds(trx, scope, table));
    for (const [target, ids] of namedBy(table, newest)) await add(target, ids);
  }
  return { changes } as FirstPage;
}
