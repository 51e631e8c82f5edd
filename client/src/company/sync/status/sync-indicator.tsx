import type { JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { createStatus, statusIcons, statusText, withoutFlicker } from './shown-status';
import './sync-indicator.css';

export function SyncIndicator(): JSX.Element {
  const status = createStatus();
  const shown = withoutFlicker(status);
  return (
    <a class="sync-indicator" href="/sync" data-shown={shown().state} data-state={status().state}>
      <Dynamic component={statusIcons[shown().state]} />
      <span role="status">{statusText(shown())}</span>
    </a>
  );
}
