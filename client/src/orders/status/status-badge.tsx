import type { OrderStatus } from '@kladde/shared/orders/records';
import { statusLabels } from '@kladde/shared/orders/status/status';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { Badge, type Tone } from '../../ui/feedback/badge';

const tones: Record<OrderStatus, Tone> = {
  draft: 'neutral',
  planned: 'neutral',
  in_progress: 'accent',
  on_hold: 'warning',
  completed: 'success',
  closed: 'success',
  cancelled: 'danger',
};

export function StatusBadge(props: { status: OrderStatus }): JSX.Element {
  return <Badge tone={tones[props.status]}>{t(statusLabels[props.status])}</Badge>;
}
