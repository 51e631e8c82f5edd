import { formatDuration } from '@kladde/shared/base/language/format';
import { timeKinds } from '@kladde/shared/field/records';
import type { Durations } from '@kladde/shared/field/time/durations';
import { timeKindLabels } from '@kladde/shared/field/time/labels';
import { For, type JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import './time-totals.css';

export function TimeTotals(props: { durations: Durations }): JSX.Element {
  return (
    <dl class="time-totals">
      <For each={timeKinds}>
        {(kind) => (
          <div>
            <dt class="muted small">{t(timeKindLabels[kind])}</dt>
            <dd>{formatDuration(props.durations[kind])}</dd>
          </div>
        )}
      </For>
    </dl>
  );
}
