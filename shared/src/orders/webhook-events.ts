import { changes, created, eventKind, updated, valueIn } from '../company/webhooks/events';

export default [
  eventKind('workOrder.created', 'workOrders', created, { de: 'Auftrag angelegt', en: 'Order created' }),
  eventKind('workOrder.updated', 'workOrders', updated, { de: 'Auftrag geändert', en: 'Order changed' }),
  eventKind('workOrder.statusChanged', 'workOrders', changes('status'), {
    de: 'Auftragsstatus geändert',
    en: 'Order status changed',
  }),
  eventKind(
    'milestone.reached',
    'milestones',
    ({ before, after }) => !valueIn(before, 'reachedAt') && Boolean(valueIn(after, 'reachedAt')),
    { de: 'Meilenstein erreicht', en: 'Milestone reached' },
  ),
];
