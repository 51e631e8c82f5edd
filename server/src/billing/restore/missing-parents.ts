import { tables } from '@kladde/shared/base/area';
import type { Right } from '@kladde/shared/base/rights';
import type { TableName } from '@kladde/shared/base/tables';
import { hasAllRights } from '@kladde/shared/company/people/authority';
import type { Write } from '@kladde/sync-protocol/layer';
import { fieldOf, type Row } from '@kladde/sync-protocol/table';
import * as v from 'valibot';
import { rowsIn } from '../../base/database/rows';
import type { Trx } from '../../base/database/schema';
import { loadCaller } from '../../company/api/caller';

/** With these a user sees orders and customers whole, and could have entered them. */
export const ORDER_RIGHTS: readonly Right[] = [
  'orders.readAll',
  'orders.plan',
  'prices.read',
  'customers.write',
];

const parentTables = {
  workOrderId: 'workOrders',
  customerId: 'customers',
  siteId: 'sites',
  unitId: 'units',
} as const;
const partsOfOrder = ['positions', 'milestones', 'changeOrders'] as const;

/** By table and id, the newest sound copy that a trusted device has reported. */
async function reportedRows(trx: Trx, tenantId: string): Promise<Map<string, Write & { after: Row }>> {
  const reports = await trx
    .selectFrom('lostRecords')
    .selectAll()
    .where('collection', 'in', [...Object.values(parentTables), ...partsOfOrder])
    .orderBy('version')
    .execute();
  const trusted = new Set<string>();
  for (const userId of new Set(reports.map((report) => report.userId))) {
    const reporter = await loadCaller(trx, tenantId, userId);
    if (reporter && hasAllRights(reporter, ORDER_RIGHTS)) trusted.add(userId);
  }
  const rows = new Map<string, Write & { after: Row }>();
  for (const { collection: table, recordId: id, record, userId } of reports) {
    const parsed = v.safeParse(tables[table as TableName].record, JSON.parse(record));
    if (parsed.success && trusted.has(userId))
      rows.set(`${table}/${id}`, { table, id, before: undefined, after: parsed.output });
  }
  return rows;
}

/** The orders, customers and sites that these writes name and no outbox has brought back, as devices last saw them. */
export async function missingParents(trx: Trx, tenantId: string, writes: readonly Write[]): Promise<Write[]> {
  const reported = await reportedRows(trx, tenantId);
  const missing: Write[] = [];
  async function add(table: string, id: string): Promise<void> {
    const write = reported.get(`${table}/${id}`);
    if (!write || missing.includes(write) || (await rowsIn(trx).get(table, id))) return;
    missing.push(write);
    await addParentsOf(write.after);
    const parts = [...reported.values()].filter(({ after }) => fieldOf(after, 'workOrderId') === id);
    for (const part of parts) await add(part.table, part.id);
  }
  async function addParentsOf(row: Row): Promise<void> {
    for (const [field, table] of Object.entries(parentTables)) await add(table, String(fieldOf(row, field)));
  }
  for (const { after } of writes) if (after) await addParentsOf(after);
  return missing;
}
