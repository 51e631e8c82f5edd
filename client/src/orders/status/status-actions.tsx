import { WORKING_SET_DAYS } from '@kladde/shared/company/sync/table-access';
import type { OrderStatus, WorkOrder } from '@kladde/shared/orders/records';
import { isFinal, nextStatuses, statusLabels } from '@kladde/shared/orders/status/status';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import ChevronDown from 'lucide-solid/icons/chevron-down';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { ConfirmDialog } from '../../ui/controls/dialog';
import { Menu, MenuItem } from '../../ui/controls/menu';
import { attempt, toast } from '../../ui/feedback/toast';
import { moveTo } from './move-to';

const phrases = {
  change: { de: 'Status ändern', en: 'Change status' },
  moved: { de: 'Der Auftrag steht jetzt auf „{status}“.', en: 'The order is now “{status}”.' },
  final: {
    de: 'Das lässt sich nur mit einem Grund und nur {days} Tage lang zurücknehmen. Erfasste Arbeit und Berichte bleiben erhalten.',
    en: 'This can be taken back only with a reason, and only for {days} days. Recorded work and reports are kept.',
  },
} satisfies Record<string, Phrase>;

const verbs: Record<OrderStatus, Phrase> = {
  draft: statusLabels.draft,
  planned: { de: 'Als geplant markieren', en: 'Mark as planned' },
  in_progress: { de: 'In Arbeit nehmen', en: 'Put in progress' },
  on_hold: { de: 'Pausieren', en: 'Put on hold' },
  completed: { de: 'Als erledigt markieren', en: 'Mark as completed' },
  closed: { de: 'Auftrag abschließen', en: 'Close order' },
  cancelled: { de: 'Auftrag stornieren', en: 'Cancel order' },
};

/** Even a mistaken first entry puts an order in progress, so "planned" is offered too, by way of "on hold". */
function offeredFrom(status: OrderStatus): readonly OrderStatus[] {
  return status === 'in_progress' ? ['completed', 'on_hold', 'planned', 'cancelled'] : nextStatuses[status];
}

export function StatusActions(props: { order: WorkOrder }): JSX.Element {
  const store = useStore();
  const [asked, setAsked] = createSignal<OrderStatus>();
  const choices = (): OrderStatus[] =>
    offeredFrom(props.order.status).filter((to) => store.may(isFinal(to) ? 'orders.plan' : 'orders.edit'));

  async function move(to: OrderStatus): Promise<void> {
    const { order } = props;
    await moveTo(store, order, to);
    const undo = (): Promise<void> => moveTo(store, { ...order, status: to }, order.status);
    toast(t(phrases.moved, { status: t(statusLabels[to]) }), {
      undo: offeredFrom(to).includes(order.status) ? undo : undefined,
    });
  }

  return (
    <>
      <Show when={choices().length > 0}>
        <Menu
          label={t(phrases.change)}
          variant="secondary"
          trigger={
            <>
              {t(phrases.change)}
              <ChevronDown />
            </>
          }
        >
          <For each={choices()}>
            {(to) => (
              <MenuItem
                danger={to === 'cancelled'}
                onSelect={() => (isFinal(to) ? setAsked(to) : attempt(() => move(to)))}
              >
                {t(verbs[to])}
              </MenuItem>
            )}
          </For>
        </Menu>
      </Show>
      <Show when={asked()} keyed>
        {(to) => (
          <ConfirmDialog
            open
            danger={to === 'cancelled'}
            title={`${t(verbs[to])}?`}
            description={t(phrases.final, { days: WORKING_SET_DAYS })}
            confirmLabel={t(verbs[to])}
            onConfirm={() => move(to)}
            onClose={() => setAsked(undefined)}
          />
        )}
      </Show>
    </>
  );
}
