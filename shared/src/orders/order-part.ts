import type { RowChange } from '@kladde/sync-protocol/table';

/** For a reaction to a part of an order. A part that was moved names two. */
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
