import type { Session, TimeKind } from '@kladde/shared/field/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { personName } from '../../orders/planning/crew-words';
import { useStore } from '../../store/store';
import { ConfirmDialog } from '../../ui/controls/dialog';
import { attempt } from '../../ui/feedback/toast';
import { bookedOn } from '../timesheets/time-words';
import { bookablePeople } from './bookable-people';
import { EndTimerDialog, isForgottenNow } from './entries/end-timer-dialog';
import { heldSessions, onOrder, startTimers, stopSessions, switchSessions, type Target } from './timer';

const phrases = {
  elsewhere: { de: 'Die Uhr läuft noch woanders', en: 'The timer is still running elsewhere' },
  offer: {
    de: 'Zeit für „{title}“ jetzt beenden und hier starten?',
    en: 'End the time for “{title}” now and start here?',
  },
  crew: { de: 'Das gilt auch für {names}.', en: 'This goes for {names} too.' },
  confirm: { de: 'Beenden und hier starten', en: 'End it and start here' },
} satisfies Record<string, Phrase>;

interface TimerTaps {
  /** Starts the timer, or switches it for the whole crew. */
  tap(kind: TimeKind): void;
  /** Stops it for the whole crew. A forgotten one is not stopped before its real end has been entered. */
  stop(onStopped?: () => void): Promise<void>;
  /** The dialog for a tap that needs an answer first. Render it once. */
  Question(): JSX.Element;
}

/** `on` is an order's id, or a function that gives the target at each tap. */
export function createTimerTaps(on: string | (() => Target), onRunning?: () => void): TimerTaps {
  const store = useStore();
  const target = typeof on === 'string' ? (): Target => onOrder(on) : on;
  const [asked, setAsked] = createSignal<{ kind: TimeKind; others: readonly Session[] }>();
  const [ending, setEnding] = createSignal<{ sessions: readonly Session[]; resume: () => void }>();
  let taps: Promise<unknown> = Promise.resolve();

  /** Taps are queued, so that the second tap of a double tap sees the session of the first. */
  async function enqueue(action: () => Promise<void>): Promise<void> {
    taps = taps.then(() => attempt(action));
    await taps;
  }

  /** The colleagues whose timers also switch to the tapped order. */
  function colleaguesIn(sessions: readonly Session[]): string[] {
    const { workOrderId } = target();
    const bookable = workOrderId ? bookablePeople(store, workOrderId).map(({ id }) => id) : [];
    return bookable.filter((id) => id !== store.me().id && sessions.some(({ userId }) => userId === id));
  }

  async function start(kind: TimeKind, toEnd: readonly Session[]): Promise<void> {
    await stopSessions(store, toEnd);
    const crew = colleaguesIn(toEnd);
    await startTimers(store, target(), kind, [store.me().id, ...crew]);
    onRunning?.();
  }

  async function take(kind: TimeKind): Promise<void> {
    const here = heldSessions(store, target());
    if (here.length > 0) {
      await switchSessions(store, here, kind);
      return onRunning?.();
    }
    const others = heldSessions(store);
    const forgotten = others.filter(isForgottenNow);
    if (forgotten.length > 0) setEnding({ sessions: forgotten, resume: () => enqueue(() => take(kind)) });
    else if (others.length > 0) setAsked({ kind, others });
    else await start(kind, []);
  }

  async function stop(onStopped?: () => void): Promise<void> {
    const here = heldSessions(store, target());
    const forgotten = here.filter(isForgottenNow);
    if (forgotten.length > 0)
      setEnding({ sessions: forgotten, resume: () => enqueue(() => stop(onStopped)) });
    else await stopSessions(store, here).then(onStopped);
  }

  function offer(others: readonly Session[]): string {
    const titles = new Set(others.map((session) => bookedOn(store, session)));
    const names = colleaguesIn(others).map((id) => personName(store, id));
    const question = t(phrases.offer, { title: [...titles].join(', ') });
    return names.length > 0 ? `${question} ${t(phrases.crew, { names: names.join(', ') })}` : question;
  }

  return {
    tap: (kind) => void enqueue(() => take(kind)),
    stop: (onStopped) => enqueue(() => stop(onStopped)),
    Question: () => (
      <>
        <Show when={asked()} keyed>
          {({ kind, others }) => (
            <ConfirmDialog
              open
              title={t(phrases.elsewhere)}
              description={offer(others)}
              confirmLabel={t(phrases.confirm)}
              onConfirm={() => start(kind, others)}
              onClose={() => setAsked(undefined)}
            />
          )}
        </Show>
        <Show when={ending()} keyed>
          {({ sessions, resume }) => (
            <EndTimerDialog timers={sessions} onClose={() => setEnding(undefined)} onEnded={resume} />
          )}
        </Show>
      </>
    ),
  };
}
