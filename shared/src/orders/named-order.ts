import { fieldOf } from '@kladde/sync-protocol/table';
import type { Reader } from '../base/define-operation';
import type { Records, TableName } from '../base/tables';

type PartOfOrder = {
  [Name in TableName]: 'workOrderId' extends keyof Records[Name] ? Name : never;
}[TableName];

/**
 * The order that an operation is about, and for a move the one that the entry leaves too. Look them up first,
 * since the operation may remove what names them.
 */
export async function orderIdsIn(
  tx: Reader,
  { type, subject }: { readonly type: string; readonly subject: 'workOrders' | PartOfOrder | null },
  payload: unknown,
): Promise<string[]> {
  const [id, named] = ['id', 'workOrderId'].map((field) => fieldOf(Object(payload), field));
  const given = typeof named === 'string' ? [named] : [];
  if (typeof id !== 'string' || subject === null || (named && !type.endsWith('.move'))) return given;
  const own = subject === 'workOrders' ? id : (await tx[subject].get(id))?.workOrderId;
  return own ? [own, ...given] : given;
}
