import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { OrderStatus } from '../records';

export const statusLabels: Record<OrderStatus, Phrase> = {
  draft: { de: 'Entwurf', en: 'Draft' },
  planned: { de: 'Geplant', en: 'Planned' },
  in_progress: { de: 'In Arbeit', en: 'In progress' },
  on_hold: { de: 'Pausiert', en: 'On hold' },
  completed: { de: 'Erledigt', en: 'Completed' },
  closed: { de: 'Abgeschlossen', en: 'Closed' },
  cancelled: { de: 'Storniert', en: 'Cancelled' },
};

export const nextStatuses: Record<OrderStatus, readonly OrderStatus[]> = {
  draft: ['planned', 'cancelled'],
  planned: ['in_progress', 'on_hold', 'cancelled'],
  in_progress: ['completed', 'on_hold', 'cancelled'],
  on_hold: ['planned', 'in_progress', 'cancelled'],
  completed: ['closed', 'in_progress'],
  closed: [],
  cancelled: [],
};

/** Statuses that no transition leaves. They can only be taken back, with a reason. */
export const finalStatuses: readonly OrderStatus[] = ['closed', 'cancelled'];

/** Statuses in which no more work is expected. */
export const endedStatuses: readonly OrderStatus[] = ['completed', ...finalStatuses];

export function isFinal(status: OrderStatus): boolean {
  return finalStatuses.includes(status);
}

export function hasEnded(order: { readonly status: OrderStatus }): boolean {
  return endedStatuses.includes(order.status);
}

export function isDone({ status }: { readonly status: OrderStatus }): boolean {
  return status === 'completed' || status === 'closed';
}
