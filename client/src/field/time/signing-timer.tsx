import type { Snapshot } from '@kladde/shared/field/reports/snapshot-schema';
import { onOrder, type Timer } from '@kladde/shared/field/time/running-timers';
import { type Step, stepFor } from '@kladde/shared/field/time/tap-steps';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { today } from '../../base/language/time-zone';
import { useStore } from '../../store/store';
import { attempt, toast } from '../../ui/feedback/toast';
import { EndTimerDialog } from './entries/end-timer-dialog';
import { onlooker, startTimers, stopTimers } from './timer';

const stopped: Phrase = { de: 'Die Uhr wurde angehalten.', en: 'The timer was stopped.' };

interface SigningTimer {
  /** Stops the timers whose time a report has just closed. One that seems forgotten waits for its true end. */
  stopAfter(report: Pick<Snapshot, 'kind' | 'date'>): Promise<void>;
  /** Asks for the end of a forgotten timer at once, so that the customer does not sign for its hours. */
  Question(): JSX.Element;
}

export function createSigningTimer(workOrderId: string): SigningTimer {
  const store = useStore();
  const target = onOrder(workOrderId);
  const confirmed: string[] = [];
  const step = (): Step => stepFor(store, { target, kind: 'stop', confirmed }, onlooker(store));
  const [asked, setAsked] = createSignal<readonly Timer[]>();

  function ask(): void {
    const next = step();
    setAsked(next.action === 'askEnd' ? next.timers : undefined);
  }
  ask();

  function confirm(timers: readonly Timer[]): void {
    confirmed.push(...timers.map(({ id }) => id));
    ask();
  }

  async function restart(timers: readonly Timer[]): Promise<void> {
    for (const { kind, userId } of timers) await startTimers(store, target, kind ?? 'work', [userId]);
  }

  return {
    async stopAfter({ kind, date }) {
      const next = step();
      if (next.action !== 'stop' || next.timers.length === 0) return;
      const isDaily = kind === 'daily';
      if (isDaily && date !== today()) return;
      if (await attempt(() => stopTimers(store, next.timers)))
        toast(t(stopped), isDaily ? { undo: () => restart(next.timers) } : {});
    },
    Question: () => (
      <Show when={asked()} keyed>
        {(timers) => (
          <EndTimerDialog
            timers={timers}
            onClose={() => setAsked(undefined)}
            onEnded={ask}
            onConfirmed={() => confirm(timers)}
          />
        )}
      </Show>
    ),
  };
}
