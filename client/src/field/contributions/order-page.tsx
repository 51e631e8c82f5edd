import type { WorkOrder } from '@kladde/shared/orders/records';
import type { JSX } from 'solid-js';
import type { OrderPageParts } from '../../orders/page-parts';
import { Split } from '../../ui/layout/layout';
import { Documents } from '../documents/documents';
import { keptIds } from '../kept-ids';
import { OrderMaterials } from '../materials/order-materials';
import { OrderNotes } from '../notes/order-notes';
import { OrderPhotos } from '../photos/order-photos';
import { fieldWords } from '../phrases';
import { OrderReports } from '../reports/order-reports';
import { ForgottenTimers } from '../time/forgotten-timers';
import { OrderTimes } from '../time/order-times';
import { OrderVoiceNotes } from '../voice-notes/order-voice-notes';

function RecordedWork(props: { order: WorkOrder }): JSX.Element {
  const { id } = props.order;
  return (
    <Split
      aside={
        <>
          <OrderNotes workOrderId={id} shell="office" />
          <OrderVoiceNotes workOrderId={id} shell="office" />
        </>
      }
    >
      <OrderTimes workOrderId={id} />
      <OrderMaterials workOrderId={id} isFinishing={!['draft', 'planned'].includes(props.order.status)} />
      <OrderPhotos workOrderId={id} />
    </Split>
  );
}

export default {
  Banner: ForgottenTimers,
  LastCard: Documents,
  tabs: [
    {
      id: 'work',
      label: { de: 'Erfasste Arbeit', en: 'Recorded work' },
      count: (store, id) =>
        store.list('timeEntries', 'workOrderId', id).length +
        (['notes', 'photos', 'voiceNotes', 'materials'] as const).flatMap((table) =>
          keptIds(store, table, id),
        ).length,
      Panel: RecordedWork,
    },
    {
      id: 'reports',
      label: fieldWords.reports,
      module: 'reports',
      count: (store, id) => store.list('reports', 'workOrderId', id).length,
      Panel: (props) => <OrderReports workOrderId={props.order.id} shell="office" />,
    },
  ],
} satisfies OrderPageParts;
