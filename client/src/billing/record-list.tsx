import type { RecordShare } from '@kladde/shared/billing/shares/share';
import { Index, type JSX } from 'solid-js';
import { formatCents, formatDayOf } from '../base/language/format';
import { useStore } from '../store/store';
import { Cluster } from '../ui/layout/layout';
import { List, ListRow } from '../ui/lists/list';
import { RecordBadges } from './badges';
import { nameOf } from './phrases';

/** Records, each with its gross share. */
export function RecordList(props: { shares: readonly RecordShare[]; byOrder?: boolean }): JSX.Element {
  const store = useStore();
  return (
    <List>
      <Index each={props.shares}>
        {(part) => (
          <ListRow
            href={`/billing/${part().record.id}`}
            title={
              props.byOrder
                ? (store.get('workOrders', part().record.workOrderId) ?? part().record).title
                : nameOf(part().record)
            }
            detail={
              <Cluster>
                <RecordBadges record={part().record} />
                {part().record.invoiceNumber ?? formatDayOf(part().record.openedAt)}
              </Cluster>
            }
            trailing={
              <span class="billing-amount" data-void={part().record.status === 'cancelled' || undefined}>
                {formatCents(part().share.grossCents)}
              </span>
            }
          />
        )}
      </Index>
    </List>
  );
}
