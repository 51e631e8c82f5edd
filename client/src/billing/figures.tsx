import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX, ParentProps } from 'solid-js';
import { t } from '../base/language/locale';

/** A few amounts side by side. */
export function Figures(props: ParentProps): JSX.Element {
  return <dl class="billing-figures">{props.children}</dl>;
}

export function Figure(props: ParentProps<{ label: Phrase }>): JSX.Element {
  return (
    <div>
      <dt class="muted small">{t(props.label)}</dt>
      <dd>{props.children}</dd>
    </div>
  );
}
