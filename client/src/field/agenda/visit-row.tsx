import { formatAddress } from '@kladde/shared/base/language/format';
import type { Visit } from '@kladde/shared/field/agenda/agenda';
import { hasEnded } from '@kladde/shared/orders/status/status';
import { type JSX, Show } from 'solid-js';
import { formatSpan } from '../../orders/format-span';
import { partiesOf } from '../../orders/order-parties';
import { StatusBadge } from '../../orders/status/status-badge';
import { useStore } from '../../store/store';
import { Cluster } from '../../ui/layout/layout';
import { ListRow } from '../../ui/lists/list';
import { DocumentsOnDevice } from '../documents/documents-on-device';

export function VisitRow(props: { visit: Visit }): JSX.Element {
  const store = useStore();
  const place = (): string => {
    const { customer, address } = partiesOf(store, props.visit.order);
    return [customer?.name, formatAddress(address)].filter(Boolean).join(' · ');
  };
  return (
    <ListRow href={`/field/orders/${props.visit.order.id}`} title={props.visit.order.title} detail={place()}>
      <Cluster>
        <Show when={formatSpan(props.visit)}>{(span) => <span class="small">{span()}</span>}</Show>
        <Show when={props.visit.order.status !== 'planned'}>
          <StatusBadge status={props.visit.order.status} />
        </Show>
        <Show when={!hasEnded(props.visit.order)}>
          <DocumentsOnDevice workOrderId={props.visit.order.id} />
        </Show>
      </Cluster>
    </ListRow>
  );
}
