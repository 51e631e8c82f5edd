import { deriveId } from '@kladde/sync-protocol/ids';
import { changesOf } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid, notFound } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation } from '../../base/define-operation';
import { may } from '../../base/rights';
import { emptyByDefault, Id, Text } from '../../base/values';
import { involvement } from '../../orders/access';
import { requireSite } from '../access';
import { requireUnitOf } from '../units';
import { equipmentDetails } from './records';

const elsewhere: Phrase = {
  de: 'Diese Anlage steht nicht im Objekt des Auftrags.',
  en: "This equipment is not at the order's site.",
};

export const addEquipment = defineOperation({
  type: 'equipment.create',
  label: { de: 'Anlage erfasst', en: 'Equipment added' },
  right: 'customers.create',
  onStale: 'append',
  subject: 'equipment',
  payload: v.object({ id: Id, siteId: Id, kind: Text, ...emptyByDefault(equipmentDetails) }),
  async apply(tx, piece, { actor }) {
    await requireSite(tx, actor, piece.siteId);
    if (piece.unitId) await requireUnitOf(tx, piece.siteId, piece.unitId);
    await tx.equipment.create({ ...piece, retired: false });
  },
});

export const updateEquipment = defineOperation({
  type: 'equipment.update',
  label: { de: 'Anlage geändert', en: 'Equipment changed' },
  right: 'customers.create',
  onStale: 'merge',
  subject: 'equipment',
  payload: v.object({
    id: Id,
    changes: changesOf({ kind: Text, ...equipmentDetails, retired: v.boolean() }),
  }),
  async apply(tx, { id, changes }, context) {
    const piece = await tx.equipment.require(id);
    await requireSite(tx, context.actor, piece.siteId);
    const patch = context.merge(piece, changes);
    if (patch.unitId) await requireUnitOf(tx, piece.siteId, patch.unitId);
    await tx.equipment.update(id, patch);
  },
});

export const linkEquipment = defineOperation({
  type: 'equipment.link',
  label: { de: 'Anlage eines Auftrags geändert', en: "An order's equipment changed" },
  right: 'orders.edit',
  onStale: 'append',
  subject: null,
  payload: v.object({ equipmentId: Id, workOrderId: Id, linked: v.optional(v.boolean(), true) }),
  async apply(tx, { equipmentId, workOrderId, linked }, { actor }) {
    const order = await tx.workOrders.require(workOrderId);
    // Having once been on the order is enough, since this can arrive after a reassignment.
    if (!may(actor, 'orders.readAll') && (await involvement(tx, order, actor.id)) === 'never')
      throw notFound();
    const id = deriveId('equipmentLink', workOrderId, equipmentId);
    if (linked === ((await tx.equipmentLinks.get(id)) !== undefined)) return;
    if (!linked) return tx.equipmentLinks.remove(id);
    if ((await tx.equipment.get(equipmentId))?.siteId !== order.siteId)
      throw invalid('equipmentId', elsewhere);
    await tx.equipmentLinks.create({ id, workOrderId, equipmentId });
  },
});

export const equipmentOperations = [addEquipment, updateEquipment, linkEquipment];
