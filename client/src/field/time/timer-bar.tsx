import { timeKinds } from '@kladde/shared/field/records';
import { timeKindLabels } from '@kladde/shared/field/time/labels';
import { onOrder, type Timer } from '@kladde/shared/field/time/running-timers';
import type { WorkOrder } from '@kladde/shared/orders/records';
import { hasEnded } from '@kladde/shared/orders/status/status';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Flag from 'lucide-solid/icons/flag';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { BottomBar } from '../../ui/layout/bottom-bar';
import { FinishChoices } from '../job/finish-choices';
import { EndedEarlierButton } from './entries/end-timer-dialog';
import { RunningClock } from './running-clock';
import { timeKindIcons } from './time-kind-icons';
import { myTimerOn, myTimers } from './timer';
import { TimerCrew } from './timer-crew';
import { createTimerTaps } from './timer-taps';
import './timer-bar.css';

const phrases = {
  timer: { de: 'Zeiterfassung', en: 'Timer' },
  finish: { de: 'Beenden', en: 'Finish' },
  question: { de: 'Wie geht es weiter?', en: 'What happens next?' },
  stopped: {
    de: 'Die Uhr steht, Ihre Zeit ist gespeichert.',
    en: 'The timer has stopped and your time is saved.',
  },
} satisfies Record<string, Phrase>;

export function TimerBar(props: { order: WorkOrder }): JSX.Element {
  const store = useStore();
  const { id } = props.order;
  const crew = createMemo(() => myTimers(store, onOrder(id)));
  const session = createMemo(() => myTimerOn(store, id) ?? crew()[0]);
  const taps = createTimerTaps(id);
  const [finishing, setFinishing] = createSignal<'stopping' | 'asking'>();
  const [stopped, setStopped] = createSignal<readonly Timer[]>([]);

  async function finish(): Promise<void> {
    setFinishing('stopping');
    await taps.stop((timers) => {
      setStopped(timers);
      setFinishing(hasEnded(props.order) ? undefined : 'asking');
    });
    if (finishing() === 'stopping') setFinishing(undefined);
  }

  return (
    <>
      <Show when={session() || !hasEnded(props.order)}>
        <BottomBar label={t(phrases.timer)}>
          <Show when={session()}>
            {(running) => (
              <div class="timer-status">
                <RunningClock timer={running()} onEndedEarlier={() => taps.enterEnd()} />
                <TimerCrew
                  order={props.order}
                  kind={running().kind ?? 'work'}
                  count={new Set(crew().map(({ userId }) => userId)).size}
                />
              </div>
            )}
          </Show>
          <div class="timer-buttons">
            <For each={timeKinds}>
              {(kind) => (
                <Button
                  icon={timeKindIcons[kind]}
                  variant={session()?.kind === kind ? 'primary' : 'secondary'}
                  aria-pressed={session()?.kind === kind}
                  disabled={kind === 'pause' && !session()}
                  onClick={() => taps.tap(kind)}
                >
                  {t(timeKindLabels[kind])}
                </Button>
              )}
            </For>
            <Button icon={Flag} busy={finishing() === 'stopping'} onClick={finish}>
              {t(phrases.finish)}
            </Button>
          </div>
        </BottomBar>
      </Show>
      <taps.Question />
      <Dialog
        open={finishing() === 'asking'}
        onClose={() => setFinishing(undefined)}
        title={t(phrases.question)}
        description={t(phrases.stopped)}
      >
        <Show when={stopped().length > 0}>
          <EndedEarlierButton onClick={() => taps.enterEnd(stopped())} />
        </Show>
        <FinishChoices order={props.order} />
      </Dialog>
    </>
  );
}
