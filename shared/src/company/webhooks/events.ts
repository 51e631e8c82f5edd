import type { Write } from '@kladde/sync-protocol/layer';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { fieldOf } from '@kladde/sync-protocol/table';
import type { TableName } from '../../base/tables';
import { type EventKind, webhookEvents } from './event-kinds';

export const created = ({ before, after }: Write): boolean => !before && after !== undefined;
export const updated = ({ before, after }: Write): boolean => before !== undefined && after !== undefined;
export const valueIn = (row: Write['before'], field: string): unknown => (row && fieldOf(row, field)) ?? null;

export function changes(field: string): EventKind['happened'] {
  return (write) => updated(write) && valueIn(write.before, field) !== valueIn(write.after, field);
}

export function becomes(status: string): EventKind['happened'] {
  return ({ before, after }) => valueIn(after, 'status') === status && valueIn(before, 'status') !== status;
}

export function eventKind(
  type: string,
  table: TableName,
  happened: EventKind['happened'],
  label: Phrase,
): EventKind {
  return { type, table, happened, label };
}

export function eventKinds(): EventKind[] {
  return webhookEvents.all().flat();
}

export function eventTypes(): string[] {
  return eventKinds().map(({ type }) => type);
}

export function eventLabel(type: string): Phrase {
  return eventKinds().find((kind) => kind.type === type)?.label ?? { de: type, en: type };
}

/** Sent only on request, to try a receiver. */
export const TEST_EVENT = 'webhook.test';

export interface WebhookEvent {
  readonly type: string;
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
    eventKinds()
      .filter(({ table, happened }) => table === write.table && happened(write))
      .map(({ type }) => ({ type, timestamp, data: dataOf(write) })),
  );
}
