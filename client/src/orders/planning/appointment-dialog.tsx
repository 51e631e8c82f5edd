import { readDay, readTime } from '@kladde/shared/base/language/read-input';
import type { Clash } from '@kladde/shared/orders/planning/clashes';
import { type Crew, crewOf } from '@kladde/shared/orders/planning/crew';
import type { Times } from '@kladde/shared/orders/planning/slots';
import { spanOfWindow, type TimeWindow, windowOf } from '@kladde/shared/orders/planning/time-window';
import type { Appointment, WorkOrder } from '@kladde/shared/orders/records';
import { isSame } from '@kladde/sync-protocol/canonical';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { timeZone, today } from '../../base/language/time-zone';
import { useStore } from '../../store/store';
import { Button, LinkButton } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { attempt } from '../../ui/feedback/toast';
import { MultiSelect } from '../../ui/fields/combobox/multi-select';
import { DayField } from '../../ui/fields/day-field';
import { TextField } from '../../ui/fields/text-field';
import { TimeField } from '../../ui/fields/time-field';
import { createForm } from '../../ui/forms/create-form';
import { Form, FormActions, FormRow, SubmitButton } from '../../ui/forms/form';
import { words } from '../../ui/phrases';
import { clashesAt } from './bookings';
import { ClashBadges } from './clash-badges';
import { activeTeams, peopleOptions } from './crew-words';
import { type Move, moveAppointment, planOrder, unplan } from './moves';
import { planningWords } from './phrases';

const phrases = {
  add: { de: 'Termin planen', en: 'Plan appointment' },
  edit: { de: 'Termin ändern', en: 'Change appointment' },
  crew: { de: 'Person oder Team', en: 'Person or team' },
  day: { de: 'Tag', en: 'Day' },
  from: { de: 'Von', en: 'From' },
  to: { de: 'Bis', en: 'To' },
  openOrder: { de: 'Zum Auftrag', en: 'Open order' },
} satisfies Record<string, Phrase>;

/** What the dialog is about: an appointment as it was seen, or a new one on a day. */
export interface Planned {
  readonly order: WorkOrder;
  readonly appointment?: Appointment;
  readonly day?: string;
}

interface DialogProps {
  onClose: () => void;
  onMove: (move: Move) => void;
  linksToOrder?: boolean;
}

function isReadable({ day, from, lastDay, to }: TimeWindow): boolean {
  return (
    [day, lastDay || day].every((text) => readDay(text, today()) === text) &&
    [from, to].every((text) => text === '' || readTime(text) === text)
  );
}

function AppointmentForm(props: DialogProps & { planned: Planned }): JSX.Element {
  const store = useStore();
  const { order, appointment: seen, day = today() } = props.planned;
  const { userIds, teamId } = seen ?? crewOf(order);
  const firstWindow = seen
    ? windowOf({ plannedStart: seen.startsAt, plannedEnd: seen.endsAt }, timeZone())
    : { day, from: '', lastDay: '', to: '' };

  const isTeam = (id: string): boolean => store.get('teams', id) !== undefined;
  const crewIn = (ids: readonly string[]): Crew => ({
    userIds: ids.filter((id) => !isTeam(id)),
    teamId: ids.findLast(isTeam) ?? null,
  });
  const idsOf = (crew: Crew): string[] => (crew.teamId ? [...crew.userIds, crew.teamId] : [...crew.userIds]);

  function timesIn(window: TimeWindow): Times {
    // The fields hold a time only to the minute.
    if (seen && isSame(window, firstWindow)) return { startsAt: seen.startsAt, endsAt: seen.endsAt };
    const { plannedStart, plannedEnd } = spanOfWindow(window, timeZone());
    return { startsAt: plannedStart ?? '', endsAt: plannedEnd };
  }

  function finish(move: Move | undefined): void {
    props.onClose();
    if (move) props.onMove(move);
  }

  const form = createForm({
    initial: { crew: idsOf({ userIds, teamId }), window: firstWindow, note: seen?.note ?? '' },
    fieldOf: { startsAt: 'window.day', endsAt: 'window.to', userIds: 'crew', teamId: 'crew' },
    async submit({ crew, window, note }) {
      const entered = { ...timesIn(window), ...crewIn(crew), note: note.trim() || null };
      finish(await (seen ? moveAppointment(store, order, seen, entered) : planOrder(store, order, entered)));
    },
  });

  function clashes(): Clash[] {
    const window = { ...form.values.window };
    if (!isReadable(window)) return [];
    return clashesAt(store, seen?.id ?? '', { ...timesIn(window), ...crewIn(form.values.crew) });
  }

  return (
    <Form form={form}>
      <MultiSelect
        autofocus
        label={t(phrases.crew)}
        options={[
          ...peopleOptions(store, userIds),
          ...activeTeams(store).map(({ id, name }) => ({
            value: id,
            label: t(planningWords.team, { name }),
          })),
        ]}
        {...form.field('crew')}
        onChange={(ids) => form.field('crew').onChange(idsOf(crewIn(ids)))}
      />
      <FormRow columns="3fr 2fr 2fr" keep>
        <DayField required label={t(phrases.day)} {...form.field('window.day')} />
        <TimeField label={t(phrases.from)} {...form.field('window.from')} />
        <TimeField label={t(phrases.to)} {...form.field('window.to')} />
      </FormRow>
      <FormRow columns="3fr 4fr">
        <DayField
          expects={{ from: form.field('window.day').value }}
          label={t(planningWords.lastDay)}
          {...form.field('window.lastDay')}
        />
        <TextField label={t(planningWords.note)} {...form.field('note')} />
      </FormRow>
      <div aria-live="polite">
        <ClashBadges clashes={clashes()} />
      </div>
      <FormActions>
        <Show when={props.linksToOrder}>
          <LinkButton variant="ghost" href={`/orders/${order.id}`}>
            {t(phrases.openOrder)}
          </LinkButton>
        </Show>
        <Show when={seen}>
          {(appointment) => (
            <Button onClick={() => attempt(async () => finish(await unplan(store, order, appointment())))}>
              {t(words.remove)}
            </Button>
          )}
        </Show>
        <SubmitButton>{t(words.save)}</SubmitButton>
      </FormActions>
    </Form>
  );
}

export function AppointmentDialog(props: DialogProps & { planned: Planned | undefined }): JSX.Element {
  return (
    <Show when={props.planned} keyed>
      {(planned) => (
        <Dialog
          open
          onClose={props.onClose}
          title={t(planned.appointment ? phrases.edit : phrases.add)}
          description={[planned.order.number, planned.order.title].filter(Boolean).join(' · ')}
        >
          <AppointmentForm {...props} planned={planned} />
        </Dialog>
      )}
    </Show>
  );
}
