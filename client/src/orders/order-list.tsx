import type { WorkOrder } from '@kladde/shared/orders/records';
import ClipboardList from 'lucide-solid/icons/clipboard-list';
import Plus from 'lucide-solid/icons/plus';
import { For, type JSX, Show } from 'solid-js';
import { t } from '../base/language/locale';
import { customerWords } from '../customers/phrases';
import { useStore } from '../store/store';
import { LinkButton } from '../ui/controls/button';
import { EmptyState } from '../ui/feedback/empty-state';
import { Card } from '../ui/layout/card';
import { List, ListRow } from '../ui/lists/list';
import { formatSpan } from './format-span';
import { partiesOf } from './order-parties';
import { orderWords } from './phrases';
import { StatusBadge } from './status/status-badge';

export function NewOrderButton(props: { customerId?: string; siteId?: string }): JSX.Element {
  const store = useStore();
  const query = (): string => new URLSearchParams({ ...props }).toString();
  return (
    <Show when={store.may('orders.create')}>
      <LinkButton href={query() ? `/orders/new?${query()}` : '/orders/new'} variant="primary" icon={Plus}>
        {t(orderWords.newOrder)}
      </LinkButton>
    </Show>
  );
}

/** The orders of one customer or site, the newest first. */
export function OrderList(props: { of: 'customerId' | 'siteId'; id: string }): JSX.Element {
  const store = useStore();
  const orders = (): WorkOrder[] => store.list('workOrders', props.of, props.id);
  const detail = (order: WorkOrder): string =>
    [order.number ?? t(customerWords.numberFollows), partiesOf(store, order).site?.name, formatSpan(order)]
      .filter(Boolean)
      .join(' · ');
  return (
    <Card flush icon={ClipboardList} title={t(orderWords.orders)}>
      <Show
        when={orders().length > 0}
        fallback={
          <EmptyState compact title={t(orderWords.noOrders)}>
            {t(orderWords.firstOrder)}
          </EmptyState>
        }
      >
        <List>
          <For each={orders().toSorted((a, b) => b.createdAt.localeCompare(a.createdAt))}>
            {(order) => (
              <ListRow
                href={`/orders/${order.id}`}
                title={order.title}
                detail={detail(order)}
                trailing={<StatusBadge status={order.status} />}
              />
            )}
          </For>
        </List>
      </Show>
    </Card>
  );
}
