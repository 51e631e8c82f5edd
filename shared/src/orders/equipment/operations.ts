import { deriveId } from '@kladde/sync-protocol/ids';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation } from '../../base/define-operation';
import { Id } from '../../base/values';
import { equipmentTables } from '../../customers/equipment/records';
import { requireOrderOf } from '../access';
import { onOrderLabels } from '../records';

const elsewhere: Phrase = {
  de: 'Diese Anlage steht nicht im Objekt des Auftrags.',
  en: "This equipment is not at the order's site.",
};

export const linkEquipment = defineOperation({
  type: 'equipment.link',
  label: { de: 'Anlage eines Auftrags geändert', en: "An order's equipment changed" },
  right: 'orders.edit',
  onStale: 'append',
  subject: null,
  rootField: 'workOrderId',
  payload: v.object({ equipmentId: Id, workOrderId: Id, linked: v.optional(v.boolean(), true) }),
  fieldLabels: {
    ...onOrderLabels,
    equipmentId: equipmentTables.equipment.label,
    linked: { de: 'Zugeordnet', en: 'Linked' },
  },
  async apply(tx, { equipmentId, workOrderId, linked }, { actor }) {
    const order = await tx.workOrders.require(workOrderId);
    await requireOrderOf(tx, actor, { workOrderId });
    const id = deriveId('equipmentLink', workOrderId, equipmentId);
    if (linked === ((await tx.equipmentLinks.get(id)) !== undefined)) return;
    if (!linked) return tx.equipmentLinks.remove(id);
    if ((await tx.equipment.get(equipmentId))?.siteId !== order.siteId)
      throw invalid('equipmentId', elsewhere);
    await tx.equipmentLinks.create({ id, workOrderId, equipmentId });
  },
});
