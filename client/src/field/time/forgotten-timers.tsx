import { type Doubt, doubtfulCrews, type Timer } from '@kladde/shared/field/time/running-timers';
import { flagLabels } from '@kladde/shared/field/timesheets/flags';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import { formatDateTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { personName } from '../../orders/planning/crew-words';
import { useStore } from '../../store/store';
import { createClock } from '../../ui/clock';
import { Button } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { bookedOn } from '../timesheets/time-words';
import { EndTimerDialog } from './entries/end-timer-dialog';
import { onlooker } from './timer';

const PACE_MS = 60_000;

const phrases = {
  runs: {
    de: '{names}: „{title}“ läuft seit {time}.',
    en: '{names}: “{title}” has been running since {time}.',
  },
  end: { de: 'Ende eintragen', en: 'Enter the end' },
} satisfies Record<string, Phrase>;

const titles: Record<Doubt, Phrase> = {
  forgotten: flagLabels.long,
  orderEnded: { de: 'Auftrag beendet, die Uhr läuft noch', en: 'The order has ended, but the timer runs' },
  deactivated: {
    de: 'Person deaktiviert, die Uhr läuft noch',
    en: 'A person was deactivated, but the timer runs',
  },
};

/** A banner for each doubtful timer that the user can end, on one order or on all. A crew shares one. */
export function ForgottenTimers(props: { workOrderId?: string }): JSX.Element {
  const store = useStore();
  const now = createClock(PACE_MS);
  const [ending, setEnding] = createSignal<readonly Timer[]>();
  const crews = createMemo(() => doubtfulCrews(store, onlooker(store, now()), props.workOrderId));

  function describe(crew: readonly Timer[]): string | undefined {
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
            title={t(titles[crew().doubt])}
            actions={<Button onClick={() => setEnding(crew().timers)}>{t(phrases.end)}</Button>}
          >
            {describe(crew().timers)}
          </Banner>
        )}
      </Index>
      <Show when={ending()} keyed>
        {(timers) => <EndTimerDialog timers={timers} onClose={() => setEnding(undefined)} />}
      </Show>
    </>
  );
}
