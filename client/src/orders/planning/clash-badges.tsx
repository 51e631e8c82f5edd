import type { Clash } from '@kladde/shared/orders/planning/clashes';
import TriangleAlert from 'lucide-solid/icons/triangle-exclamation-point';
import UserX from 'lucide-solid/icons/user-x';
import { Index, type JSX } from 'solid-js';
import { useStore } from '../../store/store';
import { Badge } from '../../ui/feedback/badge';
import type { Icon } from '../../ui/graphics/icon';
import { Cluster } from '../../ui/layout/layout';
import { clashText } from './crew-words';

export function clashLook({ kind }: Clash): { tone: 'danger' | 'warning'; icon: Icon } {
  return kind === 'doubleBooked' ? { tone: 'danger', icon: TriangleAlert } : { tone: 'warning', icon: UserX };
}

export function ClashBadges(props: { clashes: readonly Clash[] }): JSX.Element {
  const store = useStore();
  return (
    <Cluster gap={1}>
      <Index each={props.clashes}>
        {(clash) => <Badge {...clashLook(clash())}>{clashText(store, clash())}</Badge>}
      </Index>
    </Cluster>
  );
}
