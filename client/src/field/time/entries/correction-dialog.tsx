import type { TimeEntry } from '@kladde/shared/field/records';
import { correctTimeEntry, moveTimeEntry, removeTimeEntry } from '@kladde/shared/field/timesheets/operations';
import { isSame } from '@kladde/sync-protocol/canonical';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../../base/language/locale';
import { personName } from '../../../orders/planning/crew-words';
import { api } from '../../../store/network/api';
import { useStore } from '../../../store/store';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import { toast } from '../../../ui/feedback/toast';
import { Checkbox } from '../../../ui/fields/choices';
import { TextField } from '../../../ui/fields/text-field';
import { createForm } from '../../../ui/forms/create-form';
import { Form, FormActions, SubmitButton } from '../../../ui/forms/form';
import { words } from '../../../ui/phrases';
import { isOffDevice } from '../../timesheets/kept-time';
import { bookedOn, formatStretch, timeWords } from '../../timesheets/time-words';
import { endOf, SpanFields, spanFieldOf, spanValues, startOf } from './span-fields';
import { bookingOn, TargetField } from './target-field';

const phrases = {
  title: { de: 'Zeit korrigieren', en: 'Correct time' },
  logged: {
    de: 'Der Grund und die bisherigen Werte bleiben im Protokoll.',
    en: 'The reason and the earlier values stay in the log.',
  },
  wrong: { de: 'Eintrag ganz entfernen', en: 'Remove the entry altogether' },
  remove: { de: 'Entfernen', en: 'Remove' },
  corrected: { de: 'Zeit korrigiert.', en: 'Time corrected.' },
  removed: { de: 'Zeit entfernt.', en: 'Time removed.' },
  needsNetwork: {
    de: 'Der Auftrag liegt nicht auf diesem Gerät. Diese Korrektur braucht deshalb Netz.',
    en: 'The order is not on this device, so this correction needs a network.',
  },
} satisfies Record<string, Phrase>;

export function CorrectionDialog(props: {
  entry: TimeEntry;
  onClose: () => void;
  onSaved?: () => void;
}): JSX.Element {
  const store = useStore();
  const { entry, onClose, onSaved } = props;
  const { id, version } = entry;
  const [removing, setRemoving] = createSignal(false);
  const seen = { ...spanValues(entry), target: entry.workOrderId ?? entry.activity ?? '' };

  async function remove(reason: string): Promise<unknown> {
    if (isOffDevice(store, entry)) return api.delete(`/time-entries/${id}`, { reason, baseVersion: version });
    return store.dispatch(removeTimeEntry, { id, reason }, { seenVersion: version });
  }

  async function correct({ reason, ...values }: typeof seen & { reason: string }): Promise<unknown> {
    // A time that was not touched keeps its seconds, or it would overlap its neighbour.
    const changes = {
      reason,
      ...(values.kind !== seen.kind && { kind: values.kind }),
      ...(startOf(values) !== startOf(seen) && { startedAt: startOf(values) }),
      ...(values.to && (!seen.to || endOf(values) !== endOf(seen)) && { endedAt: endOf(values) }),
    };
    if (values.target !== seen.target)
      return store.dispatch(
        moveTimeEntry,
        { id, ...changes, ...bookingOn(values.target) },
        { seenVersion: version },
      );
    if (isOffDevice(store, entry))
      return api.post(`/time-entries/${id}/correct`, { ...changes, baseVersion: version });
    return store.dispatch(correctTimeEntry, { id, ...changes }, { seenVersion: version });
  }

  const form = createForm({
    initial: { ...seen, reason: '' },
    fieldOf: { ...spanFieldOf, workOrderId: 'target' },
    async submit(values) {
      const before = store.get('timeEntries', id);
      await (removing() ? remove(values.reason) : correct(values));
      onClose();
      onSaved?.();
      // At a collision, the user may have left the entry as it is.
      if (before && isSame(before, store.get('timeEntries', id))) return;
      toast(t(removing() ? phrases.removed : phrases.corrected));
    },
  });
  const needsNetwork = (): boolean => isOffDevice(store, entry) && !store.isOnline();

  return (
    <Dialog
      open
      onClose={onClose}
      title={t(phrases.title)}
      description={[personName(store, entry.userId), bookedOn(store, entry), formatStretch(entry)].join(
        ' · ',
      )}
    >
      <Form form={form}>
        <Show when={!removing()}>
          <Show when={!isOffDevice(store, entry)}>
            <TargetField userId={entry.userId} {...form.field('target')} />
          </Show>
          <SpanFields form={form} mayRun={entry.endedAt === null} />
        </Show>
        <TextField required label={t(timeWords.reason)} hint={t(phrases.logged)} {...form.field('reason')} />
        <Checkbox label={t(phrases.wrong)} value={removing()} onChange={setRemoving} />
        <Show when={needsNetwork()}>
          <p class="muted">{t(phrases.needsNetwork)}</p>
        </Show>
        <FormActions>
          <Button onClick={onClose}>{t(words.cancel)}</Button>
          <SubmitButton variant={removing() ? 'danger' : 'primary'} disabled={needsNetwork()}>
            {t(removing() ? phrases.remove : words.save)}
          </SubmitButton>
        </FormActions>
      </Form>
    </Dialog>
  );
}
