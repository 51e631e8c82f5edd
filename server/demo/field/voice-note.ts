import { addNote } from '@kladde/shared/field/operations';
import { attachVoiceNote } from '@kladde/shared/field/voice-notes/operations';
import { storeFile } from '../../src/company/files/store-file';
import type { DemoContext } from '../context';
import { orderBook, workedSlot } from '../orders/order-book';

const RATE = 8000;
const SECONDS = 4;

/** A pump that hums and knocks, as a WAV file of one channel and eight bits. */
function knockingPump(): Buffer {
  const samples = Array.from({ length: RATE * SECONDS }, (_, index) => {
    const time = index / RATE;
    const tone = (hertz: number): number => Math.sin(2 * Math.PI * hertz * time);
    return Math.round(128 + 12 * tone(100) + 90 * tone(310) * Math.exp(-45 * (time % 0.4)));
  });
  const header = Buffer.from('RIFF____WAVEfmt \x10\0\0\0\x01\0\x01\0________\x01\0\x08\0data____');
  header.writeUInt32LE(36 + samples.length, 4);
  header.writeUInt32LE(RATE, 24);
  header.writeUInt32LE(RATE, 28);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, Buffer.from(samples)]);
}

export async function addVoiceNote(demo: DemoContext): Promise<void> {
  const index = orderBook.findLastIndex((order) => order.who === 'tech' && workedSlot(order));
  const order = orderBook[index];
  const slot = order && workedSlot(order);
  if (!slot) return;
  const [workOrderId, clientId, at] = [
    demo.id('order', index),
    demo.id('voiceFile'),
    demo.at(slot[0], slot[2]),
  ];
  const file = { clientId, kind: 'voice', name: 'Sprachnotiz.wav', bytes: knockingPump() } as const;
  await storeFile(demo.services, demo.caller('tech'), file);
  await demo.run('tech', at, attachVoiceNote, {
    id: demo.id('voiceNote'),
    workOrderId,
    clientId,
    seconds: SECONDS,
  });
  const text = 'Nebenbei aufgefallen: Die Umwälzpumpe klopft, siehe Aufnahme. Bitte den Tausch anbieten.';
  await demo.run('tech', at, addNote, { id: demo.id('internalNote'), workOrderId, text, internal: true });
}
