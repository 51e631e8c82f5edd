import type { RowChange } from '@kladde/sync-protocol/table';

/** The order of a changed row, for a reaction's `watch`. A row that was moved gives both orders. */
export function itsOrders({
  before,
  after,
}: RowChange<{ readonly workOrderId: string | null }>): (string | null | undefined)[] {
  return [before?.workOrderId, after?.workOrderId];
}

/** How a row travels that is part of an order. */
export const withItsOrder = {
  root: (row: { readonly workOrderId: string }): string => row.workOrderId,
  rootField: 'workOrderId',
  wholeWith: ['orders.readAll'],
} as const;
