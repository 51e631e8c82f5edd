import type { Reader } from '../base/define-operation';
import { isNotRemoved } from '../orders/facts/records';

export async function hasTimeOrMaterial(tx: Reader, workOrderId: string): Promise<boolean> {
  if ((await tx.timeEntries.list('workOrderId', workOrderId)).length > 0) return true;
  return (await tx.materials.list('workOrderId', workOrderId)).some(isNotRemoved);
}
