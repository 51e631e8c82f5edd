import { dayOf } from '@kladde/shared/base/language/zoned';
import { byStart } from '@kladde/shared/orders/planning/schedule';
import type { Appointment } from '@kladde/shared/orders/records';
import { hasEnded, isFinal } from '@kladde/shared/orders/status/status';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import CalendarDays from 'lucide-solid/icons/calendar-days';
import ChartGantt from 'lucide-solid/icons/chart-gantt';
import Plus from 'lucide-solid/icons/plus';
import { createSignal, Index, type JSX, onMount, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { timeZone } from '../../base/language/time-zone';
import { useStore } from '../../store/store';
import { Button, LinkButton } from '../../ui/controls/button';
import { EmptyState } from '../../ui/feedback/empty-state';
import { toast } from '../../ui/feedback/toast';
import { Card } from '../../ui/layout/card';
import { List, ListRow } from '../../ui/lists/list';
import { AppointmentDialog, type Planned } from './appointment-dialog';
import { clashesAt } from './bookings';
import { ClashBadges } from './clash-badges';
import { crewText } from './crew-words';
import { timesText } from './moves';

const phrases = {
  title: { de: 'Termine', en: 'Appointments' },
  add: { de: 'Termin planen', en: 'Plan appointment' },
  none: { de: 'Noch kein Termin', en: 'No appointment yet' },
  onBoard: { de: 'Auf der Plantafel zeigen', en: 'Show on the planning board' },
} satisfies Record<string, Phrase>;

/** An order's appointments, as a card. Who may plan can add, change and remove them. */
export function OrderAppointments(props: { workOrderId: string }): JSX.Element {
  const store = useStore();
  const [planned, setPlanned] = createSignal<Planned>();
  const appointments = (): Appointment[] =>
    store.list('appointments', 'workOrderId', props.workOrderId).toSorted(byStart);

  return (
    <Show when={store.get('workOrders', props.workOrderId)}>
      {(order) => {
        // Finding clashes reads every appointment, which the page does not wait for.
        const [isDrawn, setDrawn] = createSignal(false);
        onMount(() => requestAnimationFrame(() => setTimeout(setDrawn, 0, true)));
        const mayPlan = (): boolean => store.may('orders.plan') && !isFinal(order().status);
        return (
          <Card
            flush
            title={t(phrases.title)}
            icon={CalendarDays}
            actions={
              <Show when={mayPlan()}>
                <Button size="small" icon={Plus} onClick={() => setPlanned({ order: order() })}>
                  {t(phrases.add)}
                </Button>
              </Show>
            }
          >
            <Show when={appointments().length > 0} fallback={<EmptyState compact title={t(phrases.none)} />}>
              <List>
                <Index each={appointments()}>
                  {(appointment) => (
                    <ListRow
                      title={timesText(appointment())}
                      detail={[crewText(store, appointment()), appointment().note]
                        .filter(Boolean)
                        .join(' · ')}
                      onClick={
                        mayPlan()
                          ? () => setPlanned({ order: order(), appointment: appointment() })
                          : undefined
                      }
                      trailing={
                        <Show when={mayPlan()}>
                          <LinkButton
                            variant="ghost"
                            size="small"
                            data-square
                            icon={ChartGantt}
                            aria-label={t(phrases.onBoard)}
                            title={t(phrases.onBoard)}
                            href={`/planning?date=${dayOf(appointment().startsAt, timeZone())}`}
                          />
                        </Show>
                      }
                    >
                      <Show when={isDrawn() && mayPlan() && !hasEnded(order())}>
                        <ClashBadges clashes={clashesAt(store, appointment().id, appointment())} />
                      </Show>
                    </ListRow>
                  )}
                </Index>
              </List>
            </Show>
            <AppointmentDialog
              planned={planned()}
              onClose={() => setPlanned(undefined)}
              onMove={({ message, undo }) => toast(message, { undo })}
            />
          </Card>
        );
      }}
    </Show>
  );
}
