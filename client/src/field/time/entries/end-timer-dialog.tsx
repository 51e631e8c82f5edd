import { formatDuration } from '@kladde/shared/base/language/format';
import { dayOf, instantAt } from '@kladde/shared/base/language/zoned';
import { LONGEST_ENTRY_MS } from '@kladde/shared/field/time/bounds';
import { holdsTimer } from '@kladde/shared/field/time/held-timers';
import { lastTapOf, type Timer } from '@kladde/shared/field/time/running-timers';
import { presentEndOf } from '@kladde/shared/field/time/tap-steps';
import { latestOf } from '@kladde/shared/field/time/time-entries';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import History from 'lucide-solid/icons/rotate-ccw-clock';
import { type JSX, Show } from 'solid-js';
import { formatDateTime } from '../../../base/language/format';
import { t } from '../../../base/language/locale';
import { timeZone } from '../../../base/language/time-zone';
import { personName } from '../../../orders/planning/crew-words';
import { api } from '../../../store/network/api';
import { useStore } from '../../../store/store';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import { DayField } from '../../../ui/fields/day-field';
import { TextField } from '../../../ui/fields/text-field';
import { TimeField } from '../../../ui/fields/time-field';
import { createForm } from '../../../ui/forms/create-form';
import { CancelOrSubmit, Form, FormRow } from '../../../ui/forms/form';
import { WhenRead } from '../../../ui/layout/when-read';
import { words } from '../../../ui/phrases';
import { lastKeptEntry } from '../../timesheets/kept-time';
import { bookedOn, timeWords } from '../../timesheets/time-words';
import { myTimers, stopTimer } from '../timer';

const phrases = {
  title: { de: 'Wann war Schluss?', en: 'When did the work end?' },
  lastTap: { de: 'Zuletzt getippt: {time}', en: 'Last tap: {time}' },
  stopped: { de: 'Angehalten: {time}. Speichern ersetzt das.', en: 'Stopped: {time}. Saving replaces that.' },
  beforeTap: { de: 'Das Ende liegt vor dem letzten Tippen.', en: 'The end lies before the last tap.' },
  time: { de: 'Uhrzeit', en: 'Time' },
  end: { de: 'Uhr anhalten', en: 'Stop the timer' },
  confirm: { de: 'Die Uhr stimmt: {length}', en: 'Not forgotten: {length} is right' },
  earlier: { de: 'Schluss war schon früher', en: 'It ended earlier' },
} satisfies Record<string, Phrase>;

export interface EndQuestion {
  readonly timers: readonly Timer[];
  readonly onEnded?: (() => void) | undefined;
  /** Offers the answer that the timers have rightly run until now, as in a night shift. */
  readonly onConfirmed?: () => void;
}

export function EndedEarlierButton(props: { onClick: () => void }): JSX.Element {
  return (
    <Button icon={History} aria-label={t(phrases.earlier)} onClick={() => props.onClick()}>
      <span>{t(phrases.earlier)}</span>
    </Button>
  );
}

function EndTimerForm(props: EndQuestion & { onClose: () => void }): JSX.Element {
  const store = useStore();
  const { timers, onClose, onEnded, onConfirmed } = props;
  const lastTap = latestOf('', ...timers.map((timer) => lastTapOf(store, timer)));
  const ranMs = Date.now() - Date.parse(lastTap);
  const needsReason = timers.some((timer) => !holdsTimer(store.me().id, timer));
  const about = timers.map((timer) => `${personName(store, timer.userId)}: ${bookedOn(store, timer)}`);
  const isHeld = ({ id }: Timer): boolean => myTimers(store).some((held) => held.id === id);
  const endOf = (timer: Timer): string | null =>
    store.get('sessions', timer.id) || isHeld(timer)
      ? presentEndOf(store, timer)
      : (lastKeptEntry(timer.id)?.endedAt ?? null);
  const stoppedAt = (): string => latestOf('', ...timers.map((timer) => endOf(timer) ?? ''));

  const form = createForm({
    initial: { day: dayOf(lastTap, timeZone()), time: '', reason: '' },
    fieldOf: { endedAt: 'time' },
    async submit({ day, time, reason }) {
      const entered = instantAt(day, time, timeZone());
      // An end in the same minute as the last tap means the exact time of that tap.
      const endedAt = entered.slice(0, 16) === lastTap.slice(0, 16) ? lastTap : entered;
      if (endedAt < lastTap) throw invalid('endedAt', phrases.beforeTap);
      const ending = { endedAt, ...(needsReason && { reason }) };
      for (const timer of timers) {
        const { id } = timer;
        const seenEnd = endOf(timer);
        if (seenEnd || store.get('sessions', id) || isHeld(timer))
          await stopTimer(store, { id, ...ending, seenEnd });
        else await api.post(`/sessions/${id}/stop`, ending);
      }
      onClose();
      onEnded?.();
    },
  });

  function confirm(): void {
    onClose();
    onConfirmed?.();
  }

  return (
    <Dialog open onClose={onClose} title={t(phrases.title)} description={about.join(' · ')}>
      <Form form={form}>
        <div class="muted">
          <p>{t(phrases.lastTap, { time: formatDateTime(lastTap) })}</p>
          <Show when={stoppedAt()}>
            {(at) => <p>{t(phrases.stopped, { time: formatDateTime(at()) })}</p>}
          </Show>
        </div>
        <FormRow keep columns="3fr 2fr">
          <DayField required expects="past" label={t(timeWords.day)} {...form.field('day')} />
          <TimeField required autofocus label={t(phrases.time)} {...form.field('time')} />
        </FormRow>
        <Show when={needsReason}>
          <TextField required label={t(timeWords.reason)} {...form.field('reason')} />
        </Show>
        <Show when={onConfirmed && ranMs <= LONGEST_ENTRY_MS}>
          <Button onClick={confirm}>{t(phrases.confirm, { length: formatDuration(ranMs) })}</Button>
        </Show>
        <CancelOrSubmit onCancel={onClose}>{t(stoppedAt() ? words.save : phrases.end)}</CancelOrSubmit>
      </Form>
    </Dialog>
  );
}

/** Takes the true end of timers that run, or that were stopped too late. */
export function EndTimerDialog(props: EndQuestion & { onClose: () => void }): JSX.Element {
  return (
    <WhenRead>
      <EndTimerForm {...props} />
    </WhenRead>
  );
}
