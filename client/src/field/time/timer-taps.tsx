import type { TimeKind } from '@kladde/shared/field/records';
import { crewsOf, onOrder, type Target, type Timer } from '@kladde/shared/field/time/running-timers';
import { stepFor, type Tap } from '@kladde/shared/field/time/tap-steps';
import { switchSession } from '@kladde/shared/field/time/timer';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, type JSX, Show } from 'solid-js';
import { formatTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { onceRead } from '../../base/unread-rows';
import { personName } from '../../orders/planning/crew-words';
import { useStore } from '../../store/store';
import { ConfirmDialog } from '../../ui/controls/dialog';
import { attempt } from '../../ui/feedback/toast';
import { bookedOn } from '../timesheets/time-words';
import { bookablePeople } from './bookable-people';
import { EndedEarlierButton, type EndQuestion, EndTimerDialog } from './entries/end-timer-dialog';
import { myTimers, onlooker, startTimers, stopTimers } from './timer';

const phrases = {
  elsewhere: { de: 'Die Uhr läuft noch woanders', en: 'The timer is still running elsewhere' },
  offer: {
    de: 'Zeit für „{title}“ jetzt beenden und hier starten?',
    en: 'End the time for “{title}” now and start here?',
  },
  since: { de: 'Sie läuft seit {time}.', en: 'It has been running since {time}.' },
  crew: { de: 'Das gilt auch für {names}.', en: 'This goes for {names} too.' },
  confirm: { de: 'Beenden und hier starten', en: 'End it and start here' },
} satisfies Record<string, Phrase>;

interface TimerTaps {
  /** Starts the timer, or switches it for the whole crew. With `personId`, that one person joins. */
  tap(kind: TimeKind, personId?: string): Promise<void>;
  /** Stops it for the whole crew, or for one person. A forgotten one is not stopped before its end is known. */
  stop(onStopped?: (stopped: readonly Timer[]) => unknown, personId?: string): Promise<void>;
  /** Asks when these timers really ended. The default is those that run here. */
  enterEnd(timers?: readonly Timer[]): void;
  /** The dialog for a tap that needs an answer first. Render it once. */
  Question(): JSX.Element;
}

interface PendingTap extends Tap {
  /** The colleagues who come along from the timers that the user has left. */
  readonly crewIds?: readonly string[];
  readonly onDone: ((timers: readonly Timer[]) => unknown) | undefined;
}

/** `on` is an order's id, or a function that gives the target at each tap. */
export function createTimerTaps(on: string | (() => Target), onRunning?: () => void): TimerTaps {
  const store = useStore();
  const target = typeof on === 'string' ? (): Target => onOrder(on) : on;
  const [leaving, setLeaving] = createSignal<{ tap: PendingTap; timers: readonly Timer[] }>();
  const [ending, setEnding] = createSignal<EndQuestion>();
  let taps: Promise<unknown> = Promise.resolve();

  /** Taps are queued, so that the second tap of a double tap sees the session of the first. */
  async function enqueue(tap: PendingTap): Promise<void> {
    taps = taps.then(() => attempt(() => take(tap)));
    await taps;
  }

  async function take(tap: PendingTap): Promise<unknown> {
    const step = await onceRead(() => stepFor(store, tap, onlooker(store)));
    switch (step.action) {
      case 'none':
        return undefined;
      case 'askEnd': {
        const confirmed = [...(tap.confirmed ?? []), ...step.timers.map(({ id }) => id)];
        return setEnding({
          timers: step.timers,
          onEnded: () => enqueue(tap),
          onConfirmed: () => enqueue({ ...tap, confirmed }),
        });
      }
      case 'askToLeave':
        return setLeaving({ tap, timers: step.timers });
      case 'stop':
        await stopTimers(store, step.timers);
        return tap.onDone?.(step.timers);
      case 'switch':
        for (const { id } of step.timers) await store.dispatch(switchSession, { id, kind: step.kind });
        return tap.onDone?.(step.timers);
      case 'start':
        await startTimers(store, tap.target, step.kind, [
          tap.personId ?? store.me().id,
          ...(tap.crewIds ?? []),
        ]);
        return tap.onDone?.([]);
    }
  }

  /** The colleagues whose timers also switch to the tapped order. */
  function colleaguesIn(timers: readonly Timer[], { target, personId }: Tap): string[] {
    const bookable = target.workOrderId && !personId ? bookablePeople(store, target.workOrderId) : [];
    return bookable
      .map(({ id }) => id)
      .filter((id) => id !== store.me().id && timers.some(({ userId }) => userId === id));
  }

  function withCrew(timers: readonly Timer[], tap: PendingTap): PendingTap {
    return { ...tap, crewIds: [...new Set([...(tap.crewIds ?? []), ...colleaguesIn(timers, tap)])] };
  }

  async function leave(timers: readonly Timer[], tap: PendingTap): Promise<void> {
    await stopTimers(store, timers);
    await take(withCrew(timers, tap));
  }

  function leaveEarlier(timers: readonly Timer[], tap: PendingTap): void {
    setLeaving(undefined);
    setEnding({ timers: crewsOf(timers)[0] ?? [], onEnded: () => enqueue(withCrew(timers, tap)) });
  }

  function offer(timers: readonly Timer[], tap: Tap): string {
    const titles = new Set(timers.map((timer) => bookedOn(store, timer)));
    const names = colleaguesIn(timers, tap).map((id) => personName(store, id));
    const time = formatTime(timers.map(({ startedAt }) => startedAt).sort()[0] ?? '');
    const question = `${t(phrases.since, { time })} ${t(phrases.offer, { title: [...titles].join(', ') })}`;
    return names.length > 0 ? `${question} ${t(phrases.crew, { names: names.join(', ') })}` : question;
  }

  return {
    tap: (kind, personId) => enqueue({ target: target(), kind, personId, onDone: onRunning }),
    stop: (onDone, personId) => enqueue({ target: target(), kind: 'stop', personId, onDone }),
    enterEnd: (timers = myTimers(store, target())) => setEnding({ timers }),
    Question: () => (
      <>
        <Show when={leaving()} keyed>
          {({ tap, timers }) => (
            <ConfirmDialog
              open
              title={t(phrases.elsewhere)}
              description={offer(timers, tap)}
              confirmLabel={t(phrases.confirm)}
              onConfirm={() => leave(timers, tap)}
              onClose={() => setLeaving(undefined)}
            >
              <EndedEarlierButton onClick={() => leaveEarlier(timers, tap)} />
            </ConfirmDialog>
          )}
        </Show>
        <Show when={ending()} keyed>
          {(question) => <EndTimerDialog {...question} onClose={() => setEnding(undefined)} />}
        </Show>
      </>
    ),
  };
}
