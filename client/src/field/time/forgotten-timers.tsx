import { openSessions } from '@kladde/shared/field/agenda/agenda';
import type { Session } from '@kladde/shared/field/records';
import { holdsTimer } from '@kladde/shared/field/time/held-timers';
import { correctsTimeOf } from '@kladde/shared/field/timesheets/access';
import { isForgotten } from '@kladde/shared/field/timesheets/flags';
import { entryOf } from '@kladde/sync-protocol/maps';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import { formatDateTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { timeZone } from '../../base/language/time-zone';
import { personName } from '../../orders/planning/crew-words';
import { useStore } from '../../store/store';
import { createClock } from '../../ui/clock';
import { Button } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { bookedOn } from '../timesheets/time-words';
import { EndTimerDialog } from './entries/end-timer-dialog';

const PACE_MS = 60_000;

const phrases = {
  title: { de: 'Uhr vergessen?', en: 'Forgotten timer?' },
  runs: {
    de: '{names}: „{title}“ läuft seit {time}.',
    en: '{names}: “{title}” has been running since {time}.',
  },
  end: { de: 'Ende eintragen', en: 'Enter the end' },
} satisfies Record<string, Phrase>;

/** A banner for each forgotten timer that the user can end, on one order or on all. A crew shares one. */
export function ForgottenTimers(props: { workOrderId?: string }): JSX.Element {
  const store = useStore();
  const now = createClock(PACE_MS);
  const [ending, setEnding] = createSignal<readonly Session[]>();
  const crews = createMemo(() => {
    const me = store.me();
    const sessions = props.workOrderId
      ? store.list('sessions', 'workOrderId', props.workOrderId)
      : store.all('sessions');
    const found = new Map<string, Session[]>();
    for (const session of openSessions(sessions).reverse()) {
      const { userId, recordedBy, workOrderId, activity } = session;
      const mayEnd = holdsTimer(me.id, session) || correctsTimeOf(me, userId, store.all('memberships'));
      if (mayEnd && isForgotten(session, now(), timeZone())) {
        entryOf(found, `${recordedBy}/${workOrderId ?? activity}`, () => []).push(session);
      }
    }
    return [...found.values()];
  });

  function describe(crew: readonly Session[]): string | undefined {
    const [first] = crew;
    const names = [...new Set(crew.map(({ userId }) => personName(store, userId)))].join(', ');
    return (
      first &&
      t(phrases.runs, { names, title: bookedOn(store, first), time: formatDateTime(first.startedAt) })
    );
  }

  return (
    <>
      <Index each={crews()}>
        {(crew) => (
          <Banner
            tone="warning"
            title={t(phrases.title)}
            actions={<Button onClick={() => setEnding(crew())}>{t(phrases.end)}</Button>}
          >
            {describe(crew())}
          </Banner>
        )}
      </Index>
      <Show when={ending()} keyed>
        {(timers) => <EndTimerDialog timers={timers} onClose={() => setEnding(undefined)} />}
      </Show>
    </>
  );
}
