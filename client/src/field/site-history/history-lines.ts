import { shownFile } from '@kladde/shared/field/records';
import { eventId, type HistoryLine, visitId } from '@kladde/shared/field/site-history/lines';
import { isNotRemoved } from '@kladde/shared/orders/facts/records';
import type { WorkOrder } from '@kladde/shared/orders/records';
import { isDone } from '@kladde/shared/orders/status/status';
import { formatDayOf, formatQuantity } from '../../base/language/format';
import type { Store } from '../../store/store';

interface Recorded {
  readonly id: string;
  readonly recordedAt: string;
  readonly authorId: string;
}

function linesOfOrder(store: Store, order: WorkOrder): HistoryLine[] {
  const { id, title, description, createdAt, createdBy } = order;
  const equipmentIds = store.list('equipmentLinks', 'workOrderId', id).map((link) => link.equipmentId);
  const line = (kind: HistoryLine['kind'], fact: Recorded, text: string | null): HistoryLine => ({
    id: fact.id,
    kind,
    at: fact.recordedAt,
    userId: fact.authorId,
    workOrderId: id,
    title,
    text,
    clientId: null,
    equipmentIds: kind === 'order' || kind === 'visit' ? equipmentIds : [],
  });
  // The office's devices get the orders rather than the site's own events.
  const visit = {
    id: visitId(id),
    recordedAt: order.statusChangedAt,
    authorId: order.assigneeIds[0] ?? createdBy,
  };
  const reports = store.hasModule('reports') ? store.list('reports', 'workOrderId', id) : [];
  return [
    line('order', { id, recordedAt: createdAt, authorId: createdBy }, description),
    ...(isDone(order) ? [line('visit', visit, null)] : []),
    ...reports.map((report) => line('report', report, report.summary)),
    ...store
      .list('photos', 'workOrderId', id)
      .filter(isNotRemoved)
      .map((photo) => ({ ...line('photo', photo, photo.caption), clientId: shownFile(photo) })),
    ...store
      .list('materials', 'workOrderId', id)
      .filter(isNotRemoved)
      .filter(isNotRemoved)
      .map((used) =>
        line('material', used, `${formatQuantity(used.quantity, used.unit)} ${used.description}`),
      ),
  ];
}

/** What the device knows of a site's history, with the lines that were fetched, newest first. */
export function historyOf(store: Store, siteId: string, fetched: readonly HistoryLine[]): HistoryLine[] {
  const ofOrders = store.list('workOrders', 'siteId', siteId).flatMap((order) => linesOfOrder(store, order));
  const direct = [...fetched, ...ofOrders];
  const orderOfVisit = new Map(direct.map(({ id, workOrderId }) => [id, workOrderId]));
  const mirrored = new Set(direct.map(({ kind, id }) => eventId(kind, id)));
  const events = store
    .list('siteEvents', 'siteId', siteId)
    .filter(({ id }) => !mirrored.has(id))
    .map((event) => ({ ...event, workOrderId: event.workOrderId ?? orderOfVisit.get(event.id) ?? null }));
  const fetchedVisits = fetched.filter(({ kind }) => kind === 'visit');
  // Of two lines with one id, the later one counts.
  const lines = [
    ...new Map([...direct, ...events, ...fetchedVisits].map((line) => [line.id, line])).values(),
  ];
  const reports = lines.filter(({ kind }) => kind === 'report');
  const repeatsReport = ({ kind, title, text }: HistoryLine): boolean =>
    kind === 'visit' && reports.some((report) => report.title === title && report.text === text);
  return lines
    .map((line) => (repeatsReport(line) ? { ...line, text: null } : line))
    .sort((a, b) => b.at.localeCompare(a.at) || Number(b.kind === 'visit') - Number(a.kind === 'visit'));
}

export type HistoryEntry = [HistoryLine, ...HistoryLine[]];

/** An order's photos of one day make one entry, and so does its material. */
export function entriesOf(lines: readonly HistoryLine[]): HistoryEntry[] {
  const entries = new Map<string, HistoryEntry>();
  for (const line of lines) {
    const { id, kind, at, workOrderId, title } = line;
    const key =
      kind === 'photo' || kind === 'material' ? [kind, formatDayOf(at), workOrderId ?? title].join() : id;
    const entry = entries.get(key);
    if (entry) entry.push(line);
    else entries.set(key, [line]);
  }
  return [...entries.values()];
}
