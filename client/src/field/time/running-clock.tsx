import { lengthOf } from '@kladde/shared/field/time/durations';
import { timeKindLabels } from '@kladde/shared/field/time/labels';
import { lastTapOf, type Timer } from '@kladde/shared/field/time/running-timers';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, type JSX } from 'solid-js';
import { formatTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { createClock } from '../../ui/clock';
import { EndedEarlierButton } from './entries/end-timer-dialog';
import './timer-bar.css';

const since: Phrase = { de: '{kind} seit {time}', en: '{kind} since {time}' };

/** `1:05:09` */
function formatElapsed(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [minute, second] = [Math.floor(seconds / 60) % 60, seconds % 60].map((part) =>
    String(part).padStart(2, '0'),
  );
  return `${Math.floor(seconds / 3600)}:${minute}:${second}`;
}

/** What a timer is doing and for how long, and the way to enter an end that is past. */
export function RunningClock(props: { timer: Timer; onEndedEarlier: () => void }): JSX.Element {
  const store = useStore();
  const now = createClock(1000);
  const startedAt = createMemo(() => lastTapOf(store, props.timer));
  return (
    <div class="running-timer">
      <div class="running-clock" data-tone={props.timer.kind === 'pause' ? 'warning' : 'success'}>
        <span>
          {t(since, { kind: t(timeKindLabels[props.timer.kind ?? 'work']), time: formatTime(startedAt()) })}
        </span>
        <strong role="timer">
          {formatElapsed(lengthOf({ startedAt: startedAt(), endedAt: null }, now()))}
        </strong>
      </div>
      <EndedEarlierButton onClick={props.onEndedEarlier} />
    </div>
  );
}
