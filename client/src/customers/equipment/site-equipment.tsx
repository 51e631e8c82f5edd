import { fieldLabel } from '@kladde/shared/base/labels';
import type { Equipment } from '@kladde/shared/customers/equipment/records';
import { equipmentName, serviceState } from '@kladde/shared/customers/equipment/service';
import { linkEquipment } from '@kladde/shared/orders/equipment/operations';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Check from 'lucide-solid/icons/check';
import Heater from 'lucide-solid/icons/heater';
import Pencil from 'lucide-solid/icons/pencil';
import Plus from 'lucide-solid/icons/plus';
import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import { alphabetically } from '../../base/language/alphabetically';
import { formatDay } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { today } from '../../base/language/time-zone';
import { useStore } from '../../store/store';
import { Button, IconButton } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { Badge } from '../../ui/feedback/badge';
import { EmptyState } from '../../ui/feedback/empty-state';
import { attempt } from '../../ui/feedback/toast';
import { Card } from '../../ui/layout/card';
import { Cluster } from '../../ui/layout/layout';
import { List, ListRow } from '../../ui/lists/list';
import { EquipmentForm } from './equipment-form';
import './equipment.css';

const phrases = {
  equipment: { de: 'Anlagen', en: 'Equipment' },
  add: { de: 'Anlage erfassen', en: 'Add equipment' },
  edit: { de: 'Anlage bearbeiten', en: 'Edit equipment' },
  none: { de: 'Noch keine Anlagen erfasst', en: 'No equipment yet' },
  purpose: {
    de: 'Erfassen Sie Heizung, Speicher oder Pumpe, um ihre Wartung im Blick zu behalten.',
    en: 'Add a boiler, a tank or a pump to keep track of its servicing.',
  },
  serial: { de: 'Seriennr. {number}', en: 'Serial no. {number}' },
  installed: { de: 'eingebaut am {day}', en: 'installed on {day}' },
  overdue: { de: 'Wartung seit {day} fällig', en: 'Service overdue since {day}' },
  due: { de: 'Wartung fällig am {day}', en: 'Service due on {day}' },
  later: { de: 'Nächste Wartung am {day}', en: 'Next service on {day}' },
  link: { de: 'Gehört zum Auftrag', en: 'Part of this order' },
  unlinked: { de: 'Dem Auftrag zuordnen', en: 'Add to this order' },
} satisfies Record<string, Phrase>;

const tones = { overdue: 'danger', due: 'warning', later: 'neutral' } as const;

function ServiceBadge(props: { piece: Equipment }): JSX.Element {
  const state = (): keyof typeof tones => serviceState(props.piece, today()) ?? 'later';
  return (
    <Show when={!props.piece.retired} fallback={<Badge>{t(fieldLabel('equipment', 'retired'))}</Badge>}>
      <Show when={props.piece.nextServiceOn}>
        {(day) => <Badge tone={tones[state()]}>{t(phrases[state()], { day: formatDay(day()) })}</Badge>}
      </Show>
    </Show>
  );
}

/** A site's equipment. With an order, it also says which pieces that order is about. */
export function SiteEquipment(props: { siteId: string; workOrderId?: string }): JSX.Element {
  const store = useStore();
  const [open, setOpen] = createSignal<{ piece?: Equipment }>();
  const close = (): undefined => setOpen(undefined);
  const mayEdit = (): boolean => store.may('customers.create');
  const mayLink = (): boolean => props.workOrderId !== undefined && store.may('orders.edit');
  const isLinked = ({ id }: Equipment): boolean =>
    store
      .list('equipmentLinks', 'workOrderId', props.workOrderId ?? '')
      .some((link) => link.equipmentId === id);
  const pieces = createMemo(() =>
    alphabetically(store.list('equipment', 'siteId', props.siteId), equipmentName)
      .filter((piece) => !props.workOrderId || !piece.retired || isLinked(piece))
      .sort((a, b) => Number(a.retired) - Number(b.retired)),
  );

  async function link(equipmentId: string, linked = true): Promise<void> {
    const { workOrderId } = props;
    if (!workOrderId || !mayLink()) return;
    await attempt(() => store.dispatch(linkEquipment, { equipmentId, workOrderId, linked }));
  }

  const detail = ({ unitId, serialNumber, installedOn }: Equipment): string =>
    [
      store.get('units', unitId)?.name,
      serialNumber && t(phrases.serial, { number: serialNumber }),
      installedOn && t(phrases.installed, { day: formatDay(installedOn) }),
    ]
      .filter(Boolean)
      .join(' · ');

  return (
    <Card
      flush
      icon={Heater}
      title={t(phrases.equipment)}
      meta={pieces().length || undefined}
      actions={
        <Show when={mayEdit()}>
          <IconButton icon={Plus} label={t(phrases.add)} onClick={() => setOpen({})} />
        </Show>
      }
    >
      <Show
        when={pieces().length > 0}
        fallback={
          <EmptyState compact title={t(phrases.none)}>
            {t(phrases.purpose)}
          </EmptyState>
        }
      >
        <List>
          <Index each={pieces()}>
            {(piece) => (
              <ListRow
                title={equipmentName(piece())}
                detail={detail(piece())}
                trailing={
                  <Show when={mayEdit()}>
                    <IconButton
                      icon={Pencil}
                      label={`${t(phrases.edit)}: ${equipmentName(piece())}`}
                      onClick={() => setOpen({ piece: piece() })}
                    />
                  </Show>
                }
              >
                <div class="typed-text">{piece().notes}</div>
                <div class="equipment-state">
                  <Cluster>
                    <ServiceBadge piece={piece()} />
                    <Show when={props.workOrderId && (mayLink() || isLinked(piece()))}>
                      <Button
                        icon={isLinked(piece()) ? Check : Plus}
                        data-linked={isLinked(piece()) || undefined}
                        disabled={!mayLink()}
                        onClick={() => link(piece().id, !isLinked(piece()))}
                      >
                        {t(isLinked(piece()) ? phrases.link : phrases.unlinked)}
                      </Button>
                    </Show>
                  </Cluster>
                </div>
              </ListRow>
            )}
          </Index>
        </List>
      </Show>
      <Dialog
        open={open() !== undefined}
        onClose={close}
        title={t(open()?.piece ? phrases.edit : phrases.add)}
      >
        <EquipmentForm siteId={props.siteId} piece={open()?.piece} onAdded={link} onDone={close} />
      </Dialog>
    </Card>
  );
}
