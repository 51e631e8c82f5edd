import type { Write } from '@kladde/sync-protocol/layer';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { fieldOf } from '@kladde/sync-protocol/table';
import type { TableName } from '../../base/tables';

interface EventKind {
  readonly label: Phrase;
  readonly table: TableName;
  readonly happened: (write: Write) => boolean;
}

const created = ({ before, after }: Write): boolean => !before && after !== undefined;
const updated = ({ before, after }: Write): boolean => before !== undefined && after !== undefined;
const valueIn = (row: Write['before'], field: string): unknown => (row && fieldOf(row, field)) ?? null;

function changes(field: string): EventKind['happened'] {
  return (write) => updated(write) && valueIn(write.before, field) !== valueIn(write.after, field);
}

function becomes(status: string): EventKind['happened'] {
  return ({ before, after }) => valueIn(after, 'status') === status && valueIn(before, 'status') !== status;
}

function kind(table: TableName, happened: EventKind['happened'], de: string, en: string): EventKind {
  return { table, happened, label: { de, en } };
}

export const eventKinds = {
  'customer.created': kind('customers', created, 'Kunde angelegt', 'Customer created'),
  'customer.updated': kind('customers', updated, 'Kunde geändert', 'Customer changed'),
  'site.created': kind('sites', created, 'Objekt angelegt', 'Site created'),
  'site.updated': kind('sites', updated, 'Objekt geändert', 'Site changed'),
  'workOrder.created': kind('workOrders', created, 'Auftrag angelegt', 'Order created'),
  'workOrder.updated': kind('workOrders', updated, 'Auftrag geändert', 'Order changed'),
  'workOrder.statusChanged': kind(
    'workOrders',
    changes('status'),
    'Auftragsstatus geändert',
    'Order status changed',
  ),
  'milestone.reached': kind(
    'milestones',
    ({ before, after }) => !valueIn(before, 'reachedAt') && Boolean(valueIn(after, 'reachedAt')),
    'Meilenstein erreicht',
    'Milestone reached',
  ),
  'report.approved': kind('reports', becomes('approved'), 'Bericht abgeschlossen', 'Report approved'),
  'billing.opened': kind('billingRecords', becomes('open'), 'Bereit zur Abrechnung', 'Ready for billing'),
  'billing.billed': kind('billingRecords', becomes('billed'), 'Abgerechnet', 'Billed'),
  'billing.cancelled': kind(
    'billingRecords',
    becomes('cancelled'),
    'Abrechnung storniert',
    'Billing cancelled',
  ),
  'import.ready': kind('imports', becomes('review'), 'Import bereit zur Prüfung', 'Import ready for review'),
};

export type EventType = keyof typeof eventKinds;
export const eventTypes = Object.keys(eventKinds) as EventType[];

/** Sent only on request, to try a receiver. */
export const TEST_EVENT = 'webhook.test';

export interface WebhookEvent {
  readonly type: EventType | typeof TEST_EVENT;
  readonly timestamp: string;
  readonly data: Readonly<Record<string, unknown>>;
}

/** No name, text or amount: a receiver reads those through the API, with the rights of its token. */
const toldFields = ['id', 'version', 'customerId', 'workOrderId', 'status'];

function dataOf({ before, after }: Write): WebhookEvent['data'] {
  const told = toldFields.map((field) => [field, valueIn(after, field)]);
  const previousStatus = valueIn(before, 'status');
  if (previousStatus !== valueIn(after, 'status')) told.push(['previousStatus', previousStatus]);
  return Object.fromEntries(told.filter(([, value]) => value !== null));
}

/** What one operation's writes mean to the outside. */
export function eventsOf(writes: readonly Write[], timestamp: string): WebhookEvent[] {
  return writes.flatMap((write) =>
    eventTypes
      .filter((type) => eventKinds[type].table === write.table && eventKinds[type].happened(write))
      .map((type) => ({ type, timestamp, data: dataOf(write) })),
  );
}
