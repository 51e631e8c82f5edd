import { formatDuration } from '@kladde/shared/base/language/format';
import { DAY_MS } from '@kladde/shared/base/time-units';
import type { TimeEntry } from '@kladde/shared/field/records';
import { lengthOf } from '@kladde/shared/field/time/durations';
import { holdsTimer } from '@kladde/shared/field/time/held-timers';
import { timeKindLabels } from '@kladde/shared/field/time/labels';
import type { Timer } from '@kladde/shared/field/time/running-timers';
import { correctionAccess } from '@kladde/shared/field/timesheets/access';
import { flagLabels, flagsOf } from '@kladde/shared/field/timesheets/flags';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Pencil from 'lucide-solid/icons/pencil';
import History from 'lucide-solid/icons/rotate-ccw-clock';
import { createSignal, For, Index, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { t } from '../../../base/language/locale';
import { orderWords } from '../../../orders/phrases';
import { personName } from '../../../orders/planning/crew-words';
import { useStore } from '../../../store/store';
import { IconButton } from '../../../ui/controls/button';
import { Badge } from '../../../ui/feedback/badge';
import { Cluster } from '../../../ui/layout/layout';
import { List, ListRow } from '../../../ui/lists/list';
import { lastKeptEntry } from '../../timesheets/kept-time';
import { bookedOn, formatStretch } from '../../timesheets/time-words';
import { timeKindIcons } from '../time-kind-icons';
import { CorrectionDialog } from './correction-dialog';
import { EndTimerDialog } from './end-timer-dialog';

const phrases = {
  correct: { de: 'Korrigieren: {time}', en: 'Correct: {time}' },
  end: { de: 'Ende eintragen: {time}', en: 'Enter the end: {time}' },
  corrected: { de: 'Korrigiert: {reason}', en: 'Corrected: {reason}' },
  added: { de: 'nachgetragen', en: 'added afterwards' },
  by: { de: 'erfasst von {name}', en: 'recorded by {name}' },
} satisfies Record<string, Phrase>;

interface EntryListProps {
  entries: readonly TimeEntry[];
  now: string;
  /** In a timesheet, the day of the list. Its rows then name the order, and otherwise the person. */
  day?: string;
  onSaved?: () => void;
}

function EntryRow(
  props: Pick<EntryListProps, 'now' | 'day'> & {
    entry: TimeEntry;
    onCorrect: () => void;
    onEnd: (timer: Timer) => void;
  },
): JSX.Element {
  const store = useStore();
  const time = (): string => formatStretch(props.entry, props.day);
  const mayCorrect = (): boolean =>
    correctionAccess(store.me(), props.entry, store.all('memberships'), store.all('weekLocks')) === 'allowed';

  /** A timer's end can be entered while it runs, and for a day after it was stopped. */
  function timerToEnd(): Timer | undefined {
    const { entry } = props;
    if (!entry.sessionId || !holdsTimer(store.me().id, entry)) return undefined;
    const timer = { ...entry, id: entry.sessionId };
    if (entry.endedAt === null) return timer;
    const isRecent = Date.parse(props.now) - Date.parse(entry.endedAt) < DAY_MS;
    if (!isRecent || mayCorrect()) return undefined;
    const last = store.get('sessions', timer.id) ?? lastKeptEntry(timer.id);
    return last?.endedAt === entry.endedAt ? timer : undefined;
  }

  function detail(): string {
    const { userId, recordedBy, sessionId } = props.entry;
    const parts = [time(), props.day ? bookedOn(store, props.entry) : personName(store, userId)];
    if (sessionId === null) parts.push(t(phrases.added));
    if (recordedBy !== userId) parts.push(t(phrases.by, { name: personName(store, recordedBy) }));
    return parts.join(' · ');
  }

  return (
    <ListRow
      leading={<Dynamic component={timeKindIcons[props.entry.kind]} />}
      title={
        <Cluster>
          {t(timeKindLabels[props.entry.kind])}
          <For each={flagsOf([props.entry])}>
            {(flag) => <Badge tone={flag === 'running' ? 'accent' : 'warning'}>{t(flagLabels[flag])}</Badge>}
          </For>
          <Show when={props.entry.late}>
            <Badge tone="warning">{t(orderWords.late)}</Badge>
          </Show>
        </Cluster>
      }
      detail={detail()}
      trailing={
        <>
          {formatDuration(lengthOf(props.entry, props.now))}
          <Show when={timerToEnd()}>
            {(timer) => (
              <IconButton
                icon={History}
                label={t(phrases.end, { time: time() })}
                onClick={() => props.onEnd(timer())}
              />
            )}
          </Show>
          <Show when={mayCorrect()}>
            <IconButton
              icon={Pencil}
              label={t(phrases.correct, { time: time() })}
              onClick={props.onCorrect}
            />
          </Show>
        </>
      }
    >
      <Show when={props.entry.correctionReason}>
        {(reason) => <p class="muted small typed-text">{t(phrases.corrected, { reason: reason() })}</p>}
      </Show>
    </ListRow>
  );
}

export function EntryList(props: EntryListProps): JSX.Element {
  const [correcting, setCorrecting] = createSignal<TimeEntry>();
  const [ending, setEnding] = createSignal<Timer>();
  return (
    <>
      <List>
        <Index each={props.entries}>
          {(entry) => (
            <EntryRow
              entry={entry()}
              now={props.now}
              day={props.day}
              onCorrect={() => setCorrecting(entry())}
              onEnd={setEnding}
            />
          )}
        </Index>
      </List>
      <Show when={correcting()} keyed>
        {(entry) => (
          <CorrectionDialog entry={entry} onClose={() => setCorrecting(undefined)} onSaved={props.onSaved} />
        )}
      </Show>
      <Show when={ending()} keyed>
        {(timer) => (
          <EndTimerDialog timers={[timer]} onClose={() => setEnding(undefined)} onEnded={props.onSaved} />
        )}
      </Show>
    </>
  );
}
