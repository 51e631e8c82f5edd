import { type Activity, activities } from '@kladde/shared/field/records';
import { activityLabels } from '@kladde/shared/field/time/labels';
import { onActivity } from '@kladde/shared/field/time/running-timers';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { For, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Card } from '../../ui/layout/card';
import { myTimers } from './timer';
import { createTimerTaps } from './timer-taps';
import '../timesheets/timesheets.css';

const title: Phrase = { de: 'Uhr ohne Auftrag starten', en: 'Start the timer with no order' };

export function ActivityStarters(): JSX.Element {
  const store = useStore();
  let chosen: Activity = 'workshop';
  const taps = createTimerTaps(() => onActivity(chosen));

  function start(activity: Activity): void {
    chosen = activity;
    void taps.tap('work');
  }

  return (
    <>
      <Show when={store.may('fieldwork.record') && !myTimers(store).some(({ activity }) => activity)}>
        <Card title={t(title)}>
          <div class="activity-starters">
            <For each={activities}>
              {(activity) => <Button onClick={() => start(activity)}>{t(activityLabels[activity])}</Button>}
            </For>
          </div>
        </Card>
      </Show>
      <taps.Question />
    </>
  );
}
