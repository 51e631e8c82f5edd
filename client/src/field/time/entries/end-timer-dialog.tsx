import { dayOf, instantAt } from '@kladde/shared/base/language/zoned';
import type { Session } from '@kladde/shared/field/records';
import { holdsTimer } from '@kladde/shared/field/time/held-timers';
import { latestOf } from '@kladde/shared/field/time/time-entries';
import { stopSession } from '@kladde/shared/field/time/timer';
import { isForgotten } from '@kladde/shared/field/timesheets/flags';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { formatDateTime } from '../../../base/language/format';
import { t } from '../../../base/language/locale';
import { timeZone } from '../../../base/language/time-zone';
import { personName } from '../../../orders/planning/crew-words';
import { api } from '../../../store/network/api';
import { useStore } from '../../../store/store';
import { Dialog } from '../../../ui/controls/dialog';
import { DayField } from '../../../ui/fields/day-field';
import { TextField } from '../../../ui/fields/text-field';
import { TimeField } from '../../../ui/fields/time-field';
import { createForm } from '../../../ui/forms/create-form';
import { CancelOrSubmit, Form, FormRow } from '../../../ui/forms/form';
import { bookedOn, timeWords } from '../../timesheets/time-words';

const phrases = {
  title: { de: 'Wann war Schluss?', en: 'When did the work end?' },
  lastTap: { de: 'Zuletzt getippt: {time}', en: 'Last tap: {time}' },
  time: { de: 'Uhrzeit', en: 'Time' },
  end: { de: 'Uhr anhalten', en: 'Stop the timer' },
} satisfies Record<string, Phrase>;

/** A session, or as much of it as its running entry tells. */
export type Timer = Pick<Session, 'id' | 'userId' | 'recordedBy' | 'workOrderId' | 'activity' | 'startedAt'>;

export function isForgottenNow(session: Session): boolean {
  return isForgotten(session, new Date().toISOString(), timeZone());
}

export function EndTimerDialog(props: {
  timers: readonly Timer[];
  onClose: () => void;
  onEnded?: () => void;
}): JSX.Element {
  const store = useStore();
  const { timers, onClose, onEnded } = props;
  const entries = timers.flatMap(({ id }) => store.list('timeEntries', 'sessionId', id));
  const lastTap = latestOf('', ...[...timers, ...entries].map(({ startedAt }) => startedAt));
  const needsReason = timers.some((timer) => !holdsTimer(store.me().id, timer));
  const about = timers.map((timer) => `${personName(store, timer.userId)}: ${bookedOn(store, timer)}`);

  const form = createForm({
    initial: { day: dayOf(lastTap, timeZone()), time: '', reason: '' },
    fieldOf: { endedAt: 'time' },
    async submit({ day, time, reason }) {
      const entered = instantAt(day, time, timeZone());
      // An end in the same minute as the last tap means the exact time of that tap.
      const endedAt = entered.slice(0, 16) === lastTap.slice(0, 16) ? lastTap : entered;
      const ending = { endedAt, ...(needsReason && { reason }) };
      for (const { id } of timers) {
        const session = store.get('sessions', id);
        if (!session) await api.post(`/sessions/${id}/stop`, ending);
        else if (session.endedAt === null) await store.dispatch(stopSession, { id, ...ending });
      }
      onClose();
      onEnded?.();
    },
  });

  return (
    <Dialog open onClose={onClose} title={t(phrases.title)} description={about.join(' · ')}>
      <Form form={form}>
        <p class="muted">{t(phrases.lastTap, { time: formatDateTime(lastTap) })}</p>
        <FormRow keep columns="3fr 2fr">
          <DayField required label={t(timeWords.day)} {...form.field('day')} />
          <TimeField required autofocus label={t(phrases.time)} {...form.field('time')} />
        </FormRow>
        <Show when={needsReason}>
          <TextField required label={t(timeWords.reason)} {...form.field('reason')} />
        </Show>
        <CancelOrSubmit onCancel={onClose}>{t(phrases.end)}</CancelOrSubmit>
      </Form>
    </Dialog>
  );
}
