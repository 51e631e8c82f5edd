import { type PlanLine, planOf } from '@kladde/shared/field/materials/plan';
import { formatQuantity } from '../../base/language/format';
import { t } from '../../base/language/locale';
import type { Store } from '../../store/store';
import { materialWords } from './phrases';

export function materialPlanOf(store: Store, workOrderId: string): PlanLine[] {
  return planOf({
    positions: store.list('positions', 'workOrderId', workOrderId),
    changeOrders: store.list('changeOrders', 'workOrderId', workOrderId),
    materials: store.list('materials', 'workOrderId', workOrderId),
    materialReasons: store.list('materialReasons', 'workOrderId', workOrderId),
  });
}

export function usageOf({ used, planned, unit }: PlanLine): string {
  return t(materialWords.usedOf, { used: formatQuantity(used), planned: formatQuantity(planned, unit) });
}
