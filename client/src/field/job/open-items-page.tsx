import type { WorkOrder } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useNavigate, useParams } from '@solidjs/router';
import { createMemo, type JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { orderWords } from '../../orders/phrases';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { BottomBar } from '../../ui/layout/bottom-bar';
import { type BackLink, Page } from '../../ui/layout/page';
import { RecordPage } from '../../ui/layout/record-page';
import { OrderMaterials } from '../materials/order-materials';
import { createTimerTaps } from '../time/timer-taps';
import { completeJob, countOpenItems, jobComplete, writesReports } from './finishing';
import { OrderChecklist } from './order-checklist';

const phrases = {
  title: { de: 'Offene Punkte', en: 'Open items' },
  open: {
    de: 'Noch offen: {count}. Erledigen Sie die Pflichtpunkte, und erfassen Sie das Material oder begründen Sie die Abweichung.',
    en: 'Still open: {count}. Do the required items, and record the material or say why it deviates.',
  },
  none: { de: 'Es ist nichts mehr offen.', en: 'Nothing is open any more.' },
  next: { de: 'Nächster Schritt', en: 'Next step' },
  toReport: { de: 'Weiter zum Bericht', en: 'On to the report' },
} satisfies Record<string, Phrase>;

function OpenItems(props: { order: WorkOrder }): JSX.Element {
  const store = useStore();
  const navigate = useNavigate();
  const { id } = props.order;
  const count = createMemo(() => countOpenItems(store, id));
  const taps = createTimerTaps(id);
  const goOn = async (): Promise<void> => navigate(await completeJob(store, props.order), { replace: true });
  return (
    <>
      <Banner tone={count() > 0 ? 'warning' : 'success'}>
        {count() > 0 ? t(phrases.open, { count: count() }) : t(phrases.none)}
      </Banner>
      <OrderChecklist workOrderId={id} requiredOnly />
      <OrderMaterials workOrderId={id} isFinishing />
      <BottomBar label={t(phrases.next)}>
        <Button wide variant="primary" size="large" disabled={count() > 0} onClick={() => taps.stop(goOn)}>
          {t(writesReports(store) ? phrases.toReport : jobComplete)}
        </Button>
      </BottomBar>
      <taps.Question />
    </>
  );
}

export default function OpenItemsPage(): JSX.Element {
  const store = useStore();
  const { id } = useParams<{ id: string }>();
  const back = (): BackLink => ({
    href: `/field/orders/${id}`,
    label: t(orderWords.order),
  });
  return (
    <RecordPage find={(orderId) => store.get('workOrders', orderId)} back={back()}>
      {(order) => (
        <Page title={t(phrases.title)} back={back()} width="narrow" meta={order().title}>
          <OpenItems order={order()} />
        </Page>
      )}
    </RecordPage>
  );
}
