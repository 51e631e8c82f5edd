import { formatAddress } from '@kladde/shared/base/language/format';
import type { Unit } from '@kladde/shared/customers/records';
import { visitId } from '@kladde/shared/field/site-history/lines';
import type { SiteEvent } from '@kladde/shared/field/site-history/records';
import type { WorkOrder } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import History from 'lucide-solid/icons/rotate-ccw-clock';
import { createMemo, type JSX, Show } from 'solid-js';
import { formatDayOf } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { customerWords } from '../../customers/phrases';
import { partiesOf } from '../../orders/order-parties';
import { useStore } from '../../store/store';
import { AccessFact, AddressFact, Fact, PersonFact } from './briefing-facts';

const lastTime: Phrase = { de: 'Zuletzt hier, am {day}', en: 'Last time here, on {day}' };

/** What a technician needs on arrival, such as the address, the contact and the way in. */
export function SiteBriefing(props: { order: WorkOrder }): JSX.Element {
  const store = useStore();
  const parties = createMemo(() => partiesOf(store, props.order));
  const unit = (): Unit | undefined => store.get('units', props.order.unitId);
  const customerToCall = (): { name: string; phone: string } | undefined => {
    const { customer } = parties();
    return customer?.phone && !props.order.onSiteContact?.phone
      ? { name: customer.name, phone: customer.phone }
      : undefined;
  };
  const lastVisit = (): SiteEvent | undefined =>
    store
      .list('siteEvents', 'siteId', props.order.siteId ?? '')
      .filter(({ id, kind }) => kind === 'visit' && id !== visitId(props.order.id))
      .sort((a, b) => b.at.localeCompare(a.at))[0];

  return (
    <div class="briefing">
      <AddressFact
        label={[
          parties().site?.name ?? t(customerWords.address),
          unit()?.name ?? props.order.unconfirmedPlace?.site?.unit,
        ]
          .filter(Boolean)
          .join(' · ')}
        address={formatAddress(parties().address)}
      />
      <PersonFact label={t(customerWords.onSiteContact)} who={props.order.onSiteContact} />
      <PersonFact label={t(customerWords.customer)} who={customerToCall()} />
      <AccessFact notes={[parties().site?.accessNotes, unit()?.accessNotes].filter(Boolean).join('\n')} />
      <Show when={lastVisit()}>
        {(visit) => (
          <Fact icon={History} label={t(lastTime, { day: formatDayOf(visit().at) })}>
            {[visit().title, visit().text].filter(Boolean).join('\n')}
          </Fact>
        )}
      </Show>
    </div>
  );
}
