import { addNote, attachPhoto } from '@kladde/shared/field/operations';
import { startSession, stopSession, switchSession } from '@kladde/shared/field/time/timer';
import { storeFile } from '../src/company/files/store-file';
import { drawPhoto } from './drawings';
import { orderBook, type Slot, workedSlot } from './order-book';
import type { Person, Stage } from './stage';

const TRAVEL_MS = 20 * 60_000;

async function runTimer(
  stage: Stage,
  who: Person,
  workOrderId: string,
  [day, start, end]: Slot,
): Promise<void> {
  const id = stage.id('session', workOrderId);
  const departure = new Date(Date.parse(stage.at(day, start)) - TRAVEL_MS).toISOString();
  await stage.run(who, departure, startSession, { id, workOrderId, kind: 'travel' });
  await stage.run(who, stage.at(day, start), switchSession, { id, kind: 'work' });
  if (start < '10:00' && end > '14:00') {
    await stage.run(who, stage.at(day, '12:00'), switchSession, { id, kind: 'pause' });
    await stage.run(who, stage.at(day, '12:30'), switchSession, { id, kind: 'work' });
  }
  await stage.run(who, stage.at(day, end), stopSession, { id });
}

export async function addFieldwork(stage: Stage): Promise<void> {
  for (const [index, order] of orderBook.entries()) {
    const { who, note, photo } = order;
    const slot = workedSlot(order);
    if (!who || !slot) continue;
    const workOrderId = stage.id('order', index);
    const end = stage.at(slot[0], slot[2]);
    await runTimer(stage, who, workOrderId, slot);
    if (note) await stage.run(who, end, addNote, { id: stage.id('note', index), workOrderId, text: note });
    if (photo) {
      const [motif, caption] = photo;
      const clientId = stage.id('photoFile', index);
      const bytes = await drawPhoto(motif);
      await storeFile(stage.services, stage.caller(who), {
        clientId,
        kind: 'photo',
        name: 'Foto.jpg',
        bytes,
      });
      const id = stage.id('photo', index);
      await stage.run(who, end, attachPhoto, { id, workOrderId, clientId, caption, phase: 'after' });
    }
  }
}
