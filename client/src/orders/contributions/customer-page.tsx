import type { CustomerPageParts } from '../../customers/page-parts';
import { NewOrderButton, OrderList } from '../order-list';

export default {
  Action: NewOrderButton,
  LastCard: (props) => <OrderList of="customerId" id={props.customerId} />,
} satisfies CustomerPageParts;
