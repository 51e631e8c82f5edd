import { agreedPositions } from '@kladde/shared/orders/positions/agreed';
import { hasAmount } from '@kladde/shared/orders/positions/totals';
import type { Position } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import ListIcon from 'lucide-solid/icons/list';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { formatQuantity } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { PositionText } from '../../orders/positions/position-text';
import { useStore } from '../../store/store';
import { Card } from '../../ui/layout/card';
import { List, ListRow } from '../../ui/lists/list';

const planned: Phrase = { de: 'Geplante Leistungen', en: 'Planned services' };

/** Never with prices, since the customer may be looking at the screen. */
export function PositionList(props: { positions: readonly Position[] }): JSX.Element {
  return (
    <List>
      <For each={props.positions}>
        {(position) => (
          <ListRow
            title={<PositionText position={position} />}
            detail={position.articleNumber}
            trailing={hasAmount(position.kind) && formatQuantity(position.quantity, position.unit)}
          />
        )}
      </For>
    </List>
  );
}

/** An order's positions, without material (it has its own card) and without headings that are then empty. */
export function PlannedPositions(props: { workOrderId: string }): JSX.Element {
  const store = useStore();
  const positions = createMemo(() =>
    agreedPositions(
      store.list('positions', 'workOrderId', props.workOrderId),
      store.list('changeOrders', 'workOrderId', props.workOrderId),
    )
      .filter(({ kind }) => kind !== 'material')
      .filter(({ kind }, index, all) => kind !== 'title' || (all[index + 1]?.kind ?? 'title') !== 'title'),
  );
  return (
    <Show when={positions().length > 0}>
      <Card flush icon={ListIcon} title={t(planned)}>
        <PositionList positions={positions()} />
      </Card>
    </Show>
  );
}
