import type { JSX } from 'solid-js';
import './progress-bar.css';

interface ProgressBarProps {
  label: string;
  /** Left out while the amount is unknown. */
  value?: number;
  /** 1 unless given. */
  max?: number;
  /** The progress in words, such as "3 of 12". */
  detail?: string;
}

export function ProgressBar(props: ProgressBarProps): JSX.Element {
  const percent = (): number | undefined =>
    props.value === undefined ? undefined : Math.min(100, Math.round((100 * props.value) / (props.max || 1)));
  return (
    <div class="progress">
      <div class="progress-label small">
        <span>{props.label}</span>
        <span class="muted">{props.detail}</span>
      </div>

      <div
        role="progressbar"
        aria-label={props.label}
        aria-valuenow={percent()}
        aria-valuetext={props.detail}
      >
        <div style={{ width: `${percent() ?? 30}%` }} />
      </div>
    </div>
  );
}
