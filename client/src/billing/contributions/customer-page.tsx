import { Show } from 'solid-js';
import { isOpenToMe } from '../../company/people/access';
import type { CustomerPageParts } from '../../customers/page-parts';
import { billingAccess } from '../access';
import { AccountCard } from '../account/account-card';

export default {
  FirstCard: (props) => (
    <Show when={isOpenToMe(billingAccess)}>
      <AccountCard customerId={props.customerId} />
    </Show>
  ),
} satisfies CustomerPageParts;
