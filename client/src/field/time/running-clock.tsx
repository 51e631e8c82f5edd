import type { Session } from '@kladde/shared/field/records';
import { lengthOf } from '@kladde/shared/field/time/durations';
import { timeKindLabels } from '@kladde/shared/field/time/labels';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { formatTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { createClock } from '../../ui/clock';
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

/** What a session is doing, and for how long. */
export function RunningClock(props: { session: Session }): JSX.Element {
  const store = useStore();
  const now = createClock(1000);
  return (
    <Show
      when={store.list('timeEntries', 'sessionId', props.session.id).find(({ endedAt }) => endedAt === null)}
    >
      {(entry) => (
        <div class="running-clock" data-tone={entry().kind === 'pause' ? 'warning' : 'success'}>
          <span>
            {t(since, { kind: t(timeKindLabels[entry().kind]), time: formatTime(entry().startedAt) })}
          </span>
          <strong role="timer">{formatElapsed(lengthOf(entry(), now()))}</strong>
        </div>
      )}
    </Show>
  );
}
