import { type Activity, activities, type Session, timeKinds } from '@kladde/shared/field/records';
import { activityLabels, timeKindLabels } from '@kladde/shared/field/time/labels';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Square from 'lucide-solid/icons/square';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Card } from '../../ui/layout/card';
import { bookedOn } from '../timesheets/time-words';
import { RunningClock } from './running-clock';
import { timeKindIcons } from './time-kind-icons';
import { heldSessions, onActivity } from './timer';
import { createTimerTaps } from './timer-taps';
import '../timesheets/timesheets.css';

const phrases = {
  title: { de: 'Uhr ohne Auftrag starten', en: 'Start the timer with no order' },
  stop: { de: 'Beenden', en: 'Finish' },
} satisfies Record<string, Phrase>;

/** The timer for time with no order. With `onlyRunning` it shows nothing until one runs. */
export function ActivityTimer(props: { onlyRunning?: boolean }): JSX.Element {
  const store = useStore();
  const session = createMemo((): Session | undefined => heldSessions(store).find(({ activity }) => activity));
  const [chosen, setChosen] = createSignal<Activity>('workshop');
  const taps = createTimerTaps(() => onActivity(session()?.activity ?? chosen()));

  function start(activity: Activity): void {
    setChosen(activity);
    taps.tap('work');
  }

  const starters = (): JSX.Element => (
    <Show when={!props.onlyRunning && store.may('fieldwork.record')}>
      <Card title={t(phrases.title)}>
        <div class="activity-starters">
          <For each={activities}>
            {(activity) => <Button onClick={() => start(activity)}>{t(activityLabels[activity])}</Button>}
          </For>
        </div>
      </Card>
    </Show>
  );

  return (
    <>
      <Show when={session()} fallback={starters()}>
        {(running) => (
          <Card title={bookedOn(store, running())}>
            <RunningClock session={running()} />
            <div class="timer-buttons">
              <For each={timeKinds}>
                {(kind) => (
                  <Button
                    icon={timeKindIcons[kind]}
                    variant={running().kind === kind ? 'primary' : 'secondary'}
                    aria-pressed={running().kind === kind}
                    onClick={() => taps.tap(kind)}
                  >
                    {t(timeKindLabels[kind])}
                  </Button>
                )}
              </For>
              <Button icon={Square} onClick={() => taps.stop()}>
                {t(phrases.stop)}
              </Button>
            </div>
          </Card>
        )}
      </Show>
      <taps.Question />
    </>
  );
}
