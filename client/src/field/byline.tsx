import type { Fact } from '@kladde/shared/orders/facts/records';
import { type JSX, type ParentProps, Show } from 'solid-js';
import { formatDateTime } from '../base/language/format';
import { t } from '../base/language/locale';
import { orderWords } from '../orders/phrases';
import { useStore } from '../store/store';
import { Badge } from '../ui/feedback/badge';
import { Cluster } from '../ui/layout/layout';

/** Who recorded something, and when. Its children are further badges. */
export function Byline(props: ParentProps<{ fact: Fact }>): JSX.Element {
  const store = useStore();
  return (
    <Cluster>
      <span class="muted small">
        {[store.get('users', props.fact.authorId)?.name, formatDateTime(props.fact.recordedAt)]
          .filter(Boolean)
          .join(' · ')}
      </span>
      <Show when={props.fact.late}>
        <Badge tone="warning">{t(orderWords.late)}</Badge>
      </Show>
      {props.children}
    </Cluster>
  );
}
