import type { SitePageParts } from '../../customers/page-parts';
import { NewOrderButton, OrderList } from '../order-list';

export default {
  Action: NewOrderButton,
  FirstCard: (props) => <OrderList of="siteId" id={props.siteId} />,
} satisfies SitePageParts;
