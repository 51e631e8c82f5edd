import { deriveId } from '@kladde/sync-protocol/ids';
import type { Row, Sharing, Table } from '@kladde/sync-protocol/table';
import type * as v from 'valibot';
import type { Right } from './rights';

export function defineTable<R extends Row, const Index extends keyof R & string = never>(table: {
  record: v.GenericSchema<unknown, R>;
  indexes: readonly Index[];
  sharing?: NoInfer<Sharing<R, Right>>;
}): Table<R, Index, Right> {
  return table;
}

/** The root of what only one user gets, such as their notifications. */
export function inboxRoot(userId: string): string {
  return deriveId('inbox', userId);
}

/** The root of a person's time that belongs to no order. */
export function timesheetRoot(userId: string): string {
  return deriveId('timesheet', userId);
}

/** How a row travels that is part of an order. */
export const withItsOrder = {
  root: (row: { readonly workOrderId: string }): string => row.workOrderId,
  rootField: 'workOrderId',
  wholeWith: ['orders.readAll'],
} as const;

/** How a row travels that every user of the business gets. */
export const toEveryone = { root: (row: Row): string => row.id, wholeWith: 'everyone' } as const;
