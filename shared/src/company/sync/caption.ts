import type { Row } from '@kladde/sync-protocol/table';
import type { Records } from '../../base/tables';

type Touched = readonly { readonly table: string; readonly row: Row }[];

function first<Name extends keyof Records>(rows: Touched, table: Name): Records[Name] | undefined {
  return rows.find((touched) => touched.table === table)?.row as Records[Name] | undefined;
}

/** Names the order, or else the site or customer, that an operation touched. */
export function captionOf(rows: Touched): string | null {
  const order = first(rows, 'workOrders');
  if (order) return order.number ? `${order.number} · ${order.title}` : order.title;
  return (first(rows, 'sites') ?? first(rows, 'customers'))?.name ?? null;
}
