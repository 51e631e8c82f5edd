import { fieldLabel } from '@kladde/shared/base/labels';
import type { Equipment } from '@kladde/shared/customers/equipment/records';
import { equipmentName, serviceState } from '@kladde/shared/customers/equipment/service';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Heater from 'lucide-solid/icons/heater';
import Pencil from 'lucide-solid/icons/pencil';
import Plus from 'lucide-solid/icons/plus';
import { type Accessor, createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import { alphabetically } from '../../base/language/alphabetically';
import { formatDay } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { today } from '../../base/language/time-zone';
import { useStore } from '../../store/store';
import { IconButton } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { Badge } from '../../ui/feedback/badge';
import { EmptyState } from '../../ui/feedback/empty-state';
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

interface SiteEquipmentProps {
  siteId: string;
  /** Whether a retired piece is listed. Without it, all are. */
  showsRetired?: (piece: Equipment) => boolean;
  onAdded?: (equipmentId: string) => Promise<void>;
  /** Stands beside a piece's service state. */
  action?: (piece: Accessor<Equipment>) => JSX.Element;
}

export function SiteEquipment(props: SiteEquipmentProps): JSX.Element {
  const store = useStore();
  const [open, setOpen] = createSignal<{ piece?: Equipment }>();
  const close = (): undefined => setOpen(undefined);
  const mayEdit = (): boolean => store.may('customers.create');
  const pieces = createMemo(() =>
    alphabetically(store.list('equipment', 'siteId', props.siteId), equipmentName)
      .filter((piece) => !piece.retired || (props.showsRetired?.(piece) ?? true))
      .sort((a, b) => Number(a.retired) - Number(b.retired)),
  );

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
                    {props.action?.(piece)}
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
        <EquipmentForm siteId={props.siteId} piece={open()?.piece} onAdded={props.onAdded} onDone={close} />
      </Dialog>
    </Card>
  );
}
