import { createHash } from 'node:crypto';
import { deriveId } from '@kladde/sync-protocol/ids';
import type { Change } from './api';

const HOUR_MS = 3_600_000;
const POSITIONS = 10;
const VISITS = 5;
/** Every customer's name begins with it. */
export const CUSTOMER_WORD = 'Familie';

const syllables = 'Berg Brand Dorn Eich Falk Hart Kirch Lind Mohr Neu Ost Rosen Stein Tann Wald Winter'.split(
  ' ',
);
const endings = 'mann er bach feld hoff meier ner huber inger au hardt ke'.split(' ');
const towns = 'Kassel Baunatal Vellmar Fuldatal Kaufungen Lohfelden Niestetal'.split(' ');
const parts = 'Heizung Therme Pumpe Ventil Speicher Leitung Armatur Abfluss Heizkörper Lüftung'.split(' ');
const tasks = 'warten tauschen prüfen abdichten einstellen reinigen montieren entlüften'.split(' ');

interface Order {
  readonly id: string;
  readonly technicianId: string;
  readonly isOpen: boolean;
}

export interface Business {
  readonly customers: number;
  /** The oldest first. */
  readonly orders: readonly Order[];
}

/** The same key always gives the same word. */
function pick(words: readonly string[], ...key: readonly (string | number)[]): string {
  return words[createHash('md5').update(key.join()).digest().readUInt16BE() % words.length] ?? '';
}

export function surnameOf(key: string | number): string {
  return pick(syllables, key, 'stem') + pick(syllables, key, 'middle').toLowerCase() + pick(endings, key);
}

function jobOf(key: string): string {
  return `${pick(parts, key, 'part')} ${pick(tasks, key, 'task')}`;
}

export function noteOn(workOrderId: string, id: string): Change & { payload: { id: string; text: string } } {
  const payload = {
    id,
    workOrderId,
    text: `${jobOf(id)}, danach ${jobOf(`${id}+`)}. Mit ${surnameOf(id)} besprochen.`,
  };
  return { opType: 'note.add', payload };
}

/** The newest tenth of the orders is open, and at least three for each technician. */
export function planBusiness(scale: number, technicianIds: readonly string[]): Business {
  const fewest = 3 * technicianIds.length;
  const length = Math.max(Math.round(5000 * scale), fewest);
  const open = Math.max(length / 10, fewest);
  const orders = Array.from({ length }, (_, index) => ({
    id: deriveId('order', index),
    technicianId: technicianIds[index % technicianIds.length] ?? '',
    isOpen: index >= length - open,
  }));
  return { customers: Math.ceil(2000 * scale), orders };
}

export function* customerChanges(index: number): Generator<Change> {
  const customerId = deriveId('customer', index);
  const street = `${pick(syllables, index, 'street')}straße ${(index % 120) + 1}`;
  const address = { street, postalCode: String(34100 + (index % 200)), city: pick(towns, index) };
  yield {
    opType: 'customer.create',
    payload: { id: customerId, name: `${CUSTOMER_WORD} ${surnameOf(index)}` },
  };
  yield {
    opType: 'site.create',
    payload: { id: deriveId('site', index), customerId, name: street, address },
  };
}

export function* orderChanges(
  { id, technicianId, isOpen }: Order,
  customer: number,
  start: number,
): Generator<Change> {
  const at = (hours: number): string => new Date(start + hours * HOUR_MS).toISOString();
  const positions = Array.from({ length: POSITIONS }, (_, line) => ({
    id: deriveId('position', id, line),
    description: jobOf(`${id}${line}`),
    quantity: String(line + 1),
    unitPrice: `${20 + line * 7}.50`,
  }));
  const place = { customerId: deriveId('customer', customer), siteId: deriveId('site', customer) };
  const plan = { assigneeIds: [technicianId], plannedStart: at(0), plannedEnd: at(VISITS) };
  yield { opType: 'workOrder.create', payload: { id, title: jobOf(id), ...place, ...plan, positions } };
  yield { opType: 'workOrder.transition', payload: { id, from: 'draft', to: 'planned' } };
  for (let visit = 0; visit < VISITS; visit++) {
    const time = {
      id: deriveId('time', id, visit),
      kind: 'work',
      startedAt: at(visit),
      endedAt: at(visit + 1),
    };
    yield { opType: 'timeEntry.add', payload: { ...time, workOrderId: id, userId: technicianId } };
    yield noteOn(id, deriveId('note', id, visit));
  }
  if (!isOpen)
    yield { opType: 'workOrder.transition', payload: { id, from: 'in_progress', to: 'completed' } };
}

/** The operations that make the business, with its work spread over the last 80 days. */
export function* changesOf({ customers, orders }: Business): Generator<Change> {
  const yesterday = (Math.floor(Date.now() / HOUR_MS) - 24) * HOUR_MS;
  for (let index = 0; index < customers; index++) yield* customerChanges(index);
  for (const [index, order] of orders.entries()) {
    const hoursAgo = Math.floor(80 * 24 * (1 - index / orders.length));
    yield* orderChanges(order, index % customers, yesterday - hoursAgo * HOUR_MS);
  }
}
