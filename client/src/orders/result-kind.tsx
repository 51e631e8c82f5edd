import ClipboardList from 'lucide-solid/icons/clipboard-list';
import { Show } from 'solid-js';
import type { ResultKind } from '../company/search/kinds';
import { useStore } from '../store/store';
import { StatusBadge } from './status/status-badge';

export const orderResults: ResultKind = {
  type: 'workOrder',
  table: 'workOrders',
  heading: { de: 'Aufträge', en: 'Orders' },
  icon: ClipboardList,
  paths: { office: '/orders/', field: '/field/orders/' },
  Badge(props) {
    const store = useStore();
    return (
      <Show when={store.get('workOrders', props.id)}>
        {(order) => <StatusBadge status={order().status} />}
      </Show>
    );
  },
  older: {
    heading: { de: 'Ältere Aufträge', en: 'Older orders' },
    offline: {
      de: 'Ohne Netz fehlen Aufträge, die vor über 90 Tagen abgeschlossen wurden.',
      en: 'With no network, orders that were closed over 90 days ago are missing.',
    },
    href: (id) => `/orders/${id}/archived`,
  },
};
