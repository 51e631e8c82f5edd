import { onOrder } from '@kladde/shared/field/time/running-timers';
import { useNavigate } from '@solidjs/router';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { createAddressState } from '../../ui/layout/address-state';
import { Card } from '../../ui/layout/card';
import { Page } from '../../ui/layout/page';
import { NextJob } from '../agenda/next-job';
import { fieldWords } from '../phrases';
import { createTimerTaps } from '../time/timer-taps';
import { EmergencyOrderForm, type Start } from './emergency-order-form';
import { emergencyOrder } from './new-order-link';

export default function EmergencyOrderPage(): JSX.Element {
  const store = useStore();
  const navigate = useNavigate();
  const [placeId] = createAddressState('place');
  const [orderId, setOrderId] = createSignal('');
  const openOrder = (): void => navigate(`/field/orders/${orderId()}`, { replace: true });
  const taps = createTimerTaps(() => onOrder(orderId()), openOrder);

  /** While another timer runs, the question about it is asked here, above the new order. */
  function goOn(id: string, start: Start): void {
    setOrderId(id);
    if (start === 'later') openOrder();
    else void taps.tap(start);
  }

  const form = (): JSX.Element => (
    <Card>
      <EmergencyOrderForm placeId={placeId()} onCreated={goOn} />
    </Card>
  );
  return (
    <Page title={t(emergencyOrder)} back={{ href: '/field', label: t(fieldWords.today) }} width="narrow">
      <Show when={store.get('workOrders', orderId())} fallback={form()}>
        {(order) => <NextJob visit={{ ...order(), order: order() }} />}
      </Show>
      <taps.Question />
    </Page>
  );
}
