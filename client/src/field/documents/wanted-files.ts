import type { Variant } from '@kladde/shared/base/files/variants';
import { DAY_MS } from '@kladde/shared/base/time-units';
import { membershipId } from '@kladde/shared/company/people/teams';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import type { Document } from '@kladde/shared/field/documents/records';
import { shownFile } from '@kladde/shared/field/records';
import { isNotRemoved } from '@kladde/shared/orders/facts/records';
import type { WorkOrder } from '@kladde/shared/orders/records';
import type { Store } from '../../store/create-store';
import { MAX_CACHE_BYTES } from '../../store/files/file-cache';

/** The rest of the cache is for what the user opens. */
const BUDGET_BYTES = MAX_CACHE_BYTES * 0.8;
const VARIANT_BYTES: Record<Variant, number> = { thumb: 40_000, preview: 400_000 };

export interface WantedFile {
  readonly clientId: string;
  readonly variant?: Variant;
}

export function documentsFor(store: Store, { id, siteId }: WorkOrder): Document[] {
  return [
    ...store.list('documents', 'workOrderId', id),
    ...(siteId ? store.list('documents', 'siteId', siteId) : []),
  ];
}

/** A user who sees every order still needs only their own offline. */
function isMine(store: Store, order: WorkOrder): boolean {
  const { id } = store.me();
  return (
    !store.may('orders.readAll') ||
    order.assigneeIds.includes(id) ||
    (order.teamId !== null && store.get('memberships', membershipId(order.teamId, id))?.leftAt === null)
  );
}

export function ownOpenOrders(store: Store): WorkOrder[] {
  return store.since('workOrders', 'ended').filter((order) => isMine(store, order));
}

/** The time to an order's nearest appointment. One that ended more than a day ago counts as further away. */
function distanceOf(store: Store, order: WorkOrder, now: number): number {
  const distances = store.list('appointments', 'workOrderId', order.id).map(({ startsAt, endsAt }) => {
    const since = now - Date.parse(endsAt ?? startsAt);
    return since > DAY_MS ? since * 7 : Math.max(0, since, Date.parse(startsAt) - now);
  });
  return Math.min(Number.MAX_SAFE_INTEGER, ...distances);
}

function photosFor(store: Store, { id, siteId }: WorkOrder): string[] {
  const orderIds = siteId ? store.list('workOrders', 'siteId', siteId).map((order) => order.id) : [];
  const events = siteId ? store.list('siteEvents', 'siteId', siteId) : [];
  return [
    ...[id, ...orderIds].flatMap((order) =>
      store.list('photos', 'workOrderId', order).filter(isNotRemoved).map(shownFile),
    ),
    ...events.flatMap(({ kind, clientId }) => (kind === 'photo' && clientId ? [clientId] : [])),
  ];
}

function filesFor(store: Store, order: WorkOrder): WantedFile[] {
  const recordings = store.list('voiceNotes', 'workOrderId', order.id).filter(isNotRemoved);
  return [
    ...[...documentsFor(store, order), ...recordings].map(({ clientId }) => ({ clientId })),
    ...photosFor(store, order).map((clientId) => ({ clientId, variant: 'thumb' as const })),
  ];
}

/** What should be on the device before the signal goes, the most urgent first, as far as the cache holds it. */
export function wantedFiles(store: Store, now: number): WantedFile[] {
  const logo = store.get('companies', COMPANY_ID)?.logoClientId;
  const files = ownOpenOrders(store)
    .map((order) => ({ order, distance: distanceOf(store, order, now) }))
    .sort((a, b) => a.distance - b.distance)
    .flatMap(({ order }) => filesFor(store, order));

  const wanted = new Map<string, WantedFile>(logo ? [[logo, { clientId: logo, variant: 'preview' }]] : []);
  let room = BUDGET_BYTES;
  for (const file of files) {
    const [attachment] = store.list('attachments', 'clientId', file.clientId);
    const size = file.variant ? VARIANT_BYTES[file.variant] : (attachment?.size ?? 0);
    if (wanted.has(file.clientId) || size > room || (attachment && attachment.status !== 'present')) continue;
    wanted.set(file.clientId, file);
    room -= size;
  }
  return [...wanted.values()];
}
