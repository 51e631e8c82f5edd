import type { OrderPageParts } from '../../orders/page-parts';
import { billingAccess } from '../access';
import { OrderBilling } from '../order/order-billing';

export default {
  tabs: [
    {
      id: 'milestones',
      label: { de: 'Meilensteine & Abrechnung', en: 'Milestones & Billing' },
      ...billingAccess,
      Panel: (props) => {
        const { id } = props.order;
        return <OrderBilling workOrderId={id}>{props.children}</OrderBilling>;
      },
    },
  ],
} satisfies OrderPageParts;
