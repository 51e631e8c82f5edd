import type { Equipment } from '@kladde/shared/customers/equipment/records';
import { linkEquipment } from '@kladde/shared/orders/equipment/operations';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Check from 'lucide-solid/icons/check';
import Plus from 'lucide-solid/icons/plus';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { SiteEquipment } from '../../customers/equipment/site-equipment';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { attempt } from '../../ui/feedback/toast';
import './order-equipment.css';

const phrases = {
  link: { de: 'Gehört zum Auftrag', en: 'Part of this order' },
  unlinked: { de: 'Dem Auftrag zuordnen', en: 'Add to this order' },
} satisfies Record<string, Phrase>;

/** The equipment of an order's site, and which pieces the order is about. */
export function OrderEquipment(props: { siteId: string; workOrderId: string }): JSX.Element {
  const store = useStore();
  const mayLink = (): boolean => store.may('orders.edit');
  const isLinked = ({ id }: Equipment): boolean =>
    store.list('equipmentLinks', 'workOrderId', props.workOrderId).some((link) => link.equipmentId === id);

  async function link(equipmentId: string, linked = true): Promise<void> {
    const { workOrderId } = props;
    if (mayLink()) await attempt(() => store.dispatch(linkEquipment, { equipmentId, workOrderId, linked }));
  }

  return (
    <SiteEquipment
      siteId={props.siteId}
      showsRetired={isLinked}
      onAdded={link}
      action={(piece) => (
        <Show when={mayLink() || isLinked(piece())}>
          <Button
            icon={isLinked(piece()) ? Check : Plus}
            data-linked={isLinked(piece()) || undefined}
            disabled={!mayLink()}
            onClick={() => link(piece().id, !isLinked(piece()))}
          >
            {t(isLinked(piece()) ? phrases.link : phrases.unlinked)}
          </Button>
        </Show>
      )}
    />
  );
}
