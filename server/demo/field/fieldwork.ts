import { addNote, attachPhoto } from '@kladde/shared/field/operations';
import { startSession, stopSession, switchSession } from '@kladde/shared/field/time/timer';
import { storeFile } from '../../src/company/files/store-file';
import type { DemoContext, Person } from '../context';
import { orderBook, type Slot, workedSlot } from '../orders/order-book';
import { drawPhoto } from './drawings';

const TRAVEL_MS = 20 * 60_000;

async function runTimer(
  demo: DemoContext,
  who: Person,
  workOrderId: string,
  [day, start, end]: Slot,
): Promise<void> {
  const id = demo.id('session', workOrderId);
  const departure = new Date(Date.parse(demo.at(day, start)) - TRAVEL_MS).toISOString();
  await demo.run(who, departure, startSession, { id, workOrderId, kind: 'travel' });
  await demo.run(who, demo.at(day, start), switchSession, { id, kind: 'work' });
  if (start < '10:00' && end > '14:00') {
    await demo.run(who, demo.at(day, '12:00'), switchSession, { id, kind: 'pause' });
    await demo.run(who, demo.at(day, '12:30'), switchSession, { id, kind: 'work' });
  }
  await demo.run(who, demo.at(day, end), stopSession, { id });
}

export async function addFieldwork(demo: DemoContext): Promise<void> {
  for (const [index, order] of orderBook.entries()) {
    const { who, note, photo } = order;
    const slot = workedSlot(order);
    if (!who || !slot) continue;
    const workOrderId = demo.id('order', index);
    const end = demo.at(slot[0], slot[2]);
    await runTimer(demo, who, workOrderId, slot);
    if (note) await demo.run(who, end, addNote, { id: demo.id('note', index), workOrderId, text: note });
    if (photo) {
      const [motif, caption] = photo;
      const clientId = demo.id('photoFile', index);
      const bytes = await drawPhoto(motif);
      await storeFile(demo.services, demo.caller(who), {
        clientId,
        kind: 'photo',
        name: 'Foto.jpg',
        bytes,
      });
      const id = demo.id('photo', index);
      await demo.run(who, end, attachPhoto, { id, workOrderId, clientId, caption, phase: 'after' });
    }
  }
}
