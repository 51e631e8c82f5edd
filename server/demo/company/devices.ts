import { MINUTE_MS } from '@kladde/shared/base/time-units';
import { addNote } from '@kladde/shared/field/operations';
import { updateOrder } from '@kladde/shared/orders/operations';
import type { Envelope } from '@kladde/sync-protocol/wire';
import { takeBatch } from '../../src/company/sync/push';
import type { DeviceRow } from '../../src/company/sync/schema';
import type { DemoContext, Person } from '../context';
import { orderBook } from '../orders/order-book';

const GB = 1e9;
const WEBKIT = 'AppleWebKit/605.1.15 (KHTML, like Gecko)';

interface DemoDevice extends Pick<DeviceRow, 'userAgent' | 'clockOffsetMs' | 'storage'> {
  readonly person: Person;
  readonly minutesAgo: number;
}

const devices: readonly DemoDevice[] = [
  {
    person: 'tech',
    userAgent: `Mozilla/5.0 (iPad; CPU OS 18_1 like Mac OS X) ${WEBKIT} Version/18.1 Mobile Safari/604.1`,
    minutesAgo: 4,
    clockOffsetMs: 300,
    storage: { usedBytes: 0.21 * GB, quotaBytes: 38 * GB, persistent: true },
  },
  {
    person: 'tech2',
    userAgent: `Mozilla/5.0 (Linux; Android 14) ${WEBKIT} Chrome/131.0 Mobile Safari/537.36`,
    minutesAgo: 95,
    clockOffsetMs: -11 * MINUTE_MS,
    storage: { usedBytes: 0.34 * GB, quotaBytes: 6 * GB, persistent: false },
  },
  {
    person: 'office',
    userAgent: 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:133.0) Gecko/20100101 Firefox/133.0',
    minutesAgo: 1,
    clockOffsetMs: -40,
    storage: { usedBytes: 0.05 * GB, quotaBytes: 10 * GB, persistent: true },
  },
];

async function push(demo: DemoContext, person: Person, sent: Omit<Envelope, 'clientOpId'>): Promise<void> {
  await takeBatch(demo.services, demo.caller(person), {
    deviceId: demo.id('device', person),
    operations: [{ ...sent, clientOpId: demo.id('push', person, sent.opType) }],
    clockSuspect: false,
  });
}

/** The office renames an order while a technician does so offline, and a note arrives for a finished one. */
async function addPushes(demo: DemoContext): Promise<void> {
  const occurredAt = demo.at(-1, '15:40');
  const from = 'Jahreswartung Heizzentrale';
  const id = demo.id(
    'order',
    orderBook.findIndex(({ title }) => title === from),
  );
  for (const [person, to] of [
    ['office', `${from} mit Abgasmessung`],
    ['tech', `${from}, Kessel 1 und 2`],
  ] as const) {
    const payload = { id, changes: { title: { from, to } } };
    await push(demo, person, { opType: updateOrder.type, baseVersion: 1, occurredAt, payload });
  }

  const finished = orderBook.findIndex(({ who, moves }) => who === 'tech2' && moves?.at(-1) === 'completed');
  const note = {
    id: demo.id('lateNote'),
    workOrderId: demo.id('order', finished),
    text: 'Nachtrag: Das Eckventil im Gäste-WC ist schwergängig und sollte beim nächsten Termin getauscht werden.',
  };
  await push(demo, 'tech2', { opType: addNote.type, baseVersion: null, occurredAt, payload: note });
}

export async function addDevices(demo: DemoContext): Promise<void> {
  const { database, clock } = demo.services;
  await addPushes(demo);
  await database.forTenant(demo.caller('admin').tenantId, async (trx) => {
    const { seq } = await trx.selectFrom('tenants').select('seq').executeTakeFirstOrThrow();
    const rows = devices.map(({ person, minutesAgo, ...device }) => {
      const lastContactAt = new Date(clock.now().getTime() - minutesAgo * MINUTE_MS).toISOString();
      return {
        ...device,
        id: demo.id('device', person),
        userId: demo.id(person),
        lastContactAt,
        pulledSeq: seq,
        waitingOperations: 0,
        waitingFiles: 0,
        digest: { checkedAt: lastContactAt, repaired: [] },
      };
    });
    await trx.insertInto('devices').values(rows).execute();
  });
}
