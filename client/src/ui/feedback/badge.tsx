import type { JSX, ParentProps } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { Icon } from '../graphics/icon';
import './badge.css';

export type Tone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger';

/** A status, by colour and word. */
export function Badge(props: ParentProps<{ tone?: Tone; icon?: Icon }>): JSX.Element {
  return (
    <span class="badge" data-tone={props.tone ?? 'neutral'}>
      <Dynamic component={props.icon} />
      {props.children}
    </span>
  );
}
