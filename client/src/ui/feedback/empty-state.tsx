import { type JSX, type ParentProps, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { Icon } from '../graphics/icon';
import './empty-state.css';

/** Says why there is nothing and, as its children, what to do next. `compact` fits inside a card. */
export function EmptyState(
  props: ParentProps<{ title: string; icon?: Icon; action?: JSX.Element; compact?: boolean }>,
): JSX.Element {
  return (
    <div class="empty-state" data-compact={props.compact || undefined}>
      <Show when={props.icon}>
        <span class="empty-state-icon">
          <Dynamic component={props.icon} />
        </span>
      </Show>
      <strong>{props.title}</strong>
      <p class="muted">{props.children}</p>
      <div class="empty-state-action">{props.action}</div>
    </div>
  );
}
