import { timeKinds } from '@kladde/shared/field/records';
import { timeKindLabels } from '@kladde/shared/field/time/labels';
import type { Timer } from '@kladde/shared/field/time/running-timers';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Square from 'lucide-solid/icons/square';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { personName } from '../../orders/planning/crew-words';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Card } from '../../ui/layout/card';
import { isOffDevice } from '../timesheets/kept-time';
import { bookedOn } from '../timesheets/time-words';
import { RunningClock } from './running-clock';
import { timeKindIcons } from './time-kind-icons';
import { myTimers } from './timer';
import { createTimerTaps } from './timer-taps';

const phrases = {
  stop: { de: 'Beenden', en: 'Finish' },
  taken: {
    de: 'Der Auftrag ist nicht mehr bei Ihnen. Die Zeit zählt weiter, bis Sie sie beenden.',
    en: 'This order is no longer yours. The time goes on counting until you finish it.',
  },
  startedBy: { de: '{name} hat diese Uhr für Sie gestartet.', en: '{name} started this timer for you.' },
  runsFor: { de: 'Läuft für {names}.', en: 'Running for {names}.' },
} satisfies Record<string, Phrase>;

const targetOf = ({ workOrderId, activity }: Timer): string | null => workOrderId ?? activity;

function TimerCard(props: { shown: Timer; crew: readonly Timer[] }): JSX.Element {
  const store = useStore();
  const { workOrderId, activity } = props.shown;
  const taps = createTimerTaps(() => ({ workOrderId, activity }));

  function note(): string {
    const { id } = store.me();
    const { recordedBy } = props.shown;
    if (recordedBy !== id) return t(phrases.startedBy, { name: personName(store, recordedBy) });
    const names = [...new Set(props.crew.map(({ userId }) => personName(store, userId)))].join(', ');
    return [
      ...(isOffDevice(store, props.shown) ? [t(phrases.taken)] : []),
      ...(props.crew.some(({ userId }) => userId !== id) ? [t(phrases.runsFor, { names })] : []),
    ].join(' ');
  }

  return (
    <Card title={bookedOn(store, props.shown)}>
      <Show when={note()}>
        <p class="muted">{note()}</p>
      </Show>
      <RunningClock timer={props.shown} onEndedEarlier={() => taps.enterEnd()} />
      <div class="timer-buttons">
        <For each={timeKinds}>
          {(kind) => (
            <Button
              icon={timeKindIcons[kind]}
              variant={props.shown.kind === kind ? 'primary' : 'secondary'}
              aria-pressed={props.shown.kind === kind}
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
      <taps.Question />
    </Card>
  );
}

/** A card for each thing on which a timer of the user or their crew runs, but for an order that the page shows. */
export function TimerCards(props: { exceptOrderId?: string | undefined }): JSX.Element {
  const store = useStore();
  const timers = createMemo(() =>
    myTimers(store).filter(({ workOrderId }) => workOrderId !== props.exceptOrderId),
  );
  return (
    <For each={[...new Set(timers().map(targetOf))]}>
      {(target) => {
        const crew = createMemo(() => timers().filter((timer) => targetOf(timer) === target));
        return (
          <Show when={crew().find(({ userId }) => userId === store.me().id) ?? crew()[0]}>
            {(shown) => <TimerCard shown={shown()} crew={crew()} />}
          </Show>
        );
      }}
    </For>
  );
}
