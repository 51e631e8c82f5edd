import { deriveId } from '@kladde/sync-protocol/ids';
import { fieldOf, type Row } from '@kladde/sync-protocol/table';
import { tableNamed } from '../../base/area';
import type { Context, Tx } from '../../base/define-operation';
import type { TableName } from '../../base/tables';
import type { RemovedRow } from './records';

export function removedRowId(table: TableName, id: string): string {
  return deriveId('removedRow', table, id);
}

/** The values that `row` has for the secrets of a table, which need not be its own. */
export function secretsIn(table: TableName, row: object): Record<string, unknown> {
  const fields = Object.keys(tableNamed(table)?.sharing?.secrets ?? {});
  const values = fields.map((field) => [field, fieldOf(row, field)]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

export function hiddenPartOf(table: TableName, row: Row): Omit<RemovedRow, keyof Row> {
  const root = tableNamed(table)?.sharing?.root(row) ?? row.id;
  return { root, lastVersion: row.version, hidden: secretsIn(table, row) };
}

/** Removes a row whose secrets an undo, or a copy that is still on a device, may ask the server for. */
export async function removeKeepingSecrets(
  tx: Tx,
  { authoritative }: Context,
  table: TableName,
  row: Row,
): Promise<void> {
  await tx[table].remove(row.id);
  if (!authoritative) return;
  const id = removedRowId(table, row.id);
  if (await tx.removedRows.get(id)) await tx.removedRows.remove(id);
  await tx.removedRows.create({ id, ...hiddenPartOf(table, row) });
}
