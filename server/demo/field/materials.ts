import { explainMaterial, recordMaterial } from '@kladde/shared/field/materials/operations';
import { createChangeOrder } from '@kladde/shared/orders/change-orders/operations';
import { addChecklistItems } from '@kladde/shared/orders/checklist';
import { reachMilestone } from '@kladde/shared/orders/milestones/reach';
import type { DemoContext } from '../context';
import { orderBook, workedSlot } from '../orders/order-book';

const LEFT_OVER = 'Ein Teil des Bestands war noch in Ordnung.';

/** Completed orders used what was planned, or a little less. Those under way have made a start. */
export async function addMaterials(demo: DemoContext): Promise<void> {
  for (const [index, order] of orderBook.entries()) {
    const slot = workedSlot(order);
    if (!order.who || !slot) continue;
    const { who, positions, moves, milestones } = order;
    const [workOrderId, end] = [demo.id('order', index), demo.at(slot[0], slot[2])];
    const parts = [...positions.entries()].filter(([, { kind }]) => kind === 'material');
    const isDone = moves?.includes('completed');
    for (const [line, { quantity }] of isDone ? parts : parts.slice(0, 1)) {
      const entry = { workOrderId, positionId: demo.id('position', index, line) };
      const id = demo.id('material', index, line);
      const isShort = isDone && Number(quantity) > 2;
      await demo.run(who, end, recordMaterial, {
        ...entry,
        id,
        quantity: isShort ? Number(quantity) - 1 : quantity,
      });
      if (isShort)
        await demo.run(who, end, explainMaterial, {
          ...entry,
          id: demo.id('reason', id),
          reason: LEFT_OVER,
        });
    }
    if (!milestones?.length) continue;
    await demo.run(who, end, reachMilestone, { id: demo.id('milestone', index, 0) });
    if (isDone) continue;
    await demo.run(who, end, recordMaterial, {
      id: demo.id('material', index),
      workOrderId,
      description: 'Rohrschelle 22 mm',
      quantity: 6,
      unit: 'Stk.',
    });
    await demo.run(who, end, createChangeOrder, {
      id: demo.id('changeOrder', index),
      workOrderId,
      title: 'Absperrventile erneuern',
      positions: [
        { kind: 'material', description: 'Kugelhahn 3/4 Zoll', quantity: 2, unit: 'Stk.' },
        { kind: 'labour', description: 'Ausbau und Einbau', quantity: 1, unit: 'Std.' },
      ],
    });
  }
}

export async function addChecklists(demo: DemoContext): Promise<void> {
  for (const [index, { planned, moves }] of orderBook.entries()) {
    if (planned?.[0] !== 0 || moves) continue;
    await demo.run('office', demo.at(-1, '15:00'), addChecklistItems, {
      workOrderId: demo.id('order', index),
      checklist: [
        { title: 'Verbindungen auf Dichtheit geprüft', required: true },
        { title: 'Anlagendruck', kind: 'value', unit: 'bar', required: true },
        { title: 'Typenschild', kind: 'photo' },
        { title: 'Arbeitsplatz gereinigt' },
      ],
    });
  }
}
