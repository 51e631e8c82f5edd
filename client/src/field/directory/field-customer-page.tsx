import { formatAddress } from '@kladde/shared/base/language/format';
import { inOrder } from '@kladde/shared/base/ordering';
import { For, type JSX, Show } from 'solid-js';
import { alphabetically } from '../../base/language/alphabetically';
import { t } from '../../base/language/locale';
import { customerWords } from '../../customers/phrases';
import { sitesOfCustomer } from '../../customers/sites/sites-in-use';
import { useStore } from '../../store/store';
import { Card } from '../../ui/layout/card';
import { type BackLink, Page } from '../../ui/layout/page';
import { RecordPage } from '../../ui/layout/record-page';
import { List } from '../../ui/lists/list';
import { AddressFact, PersonFact } from '../job/briefing-facts';
import { fieldWords } from '../phrases';
import { NewOrderLink } from './new-order-link';
import { PlaceRow } from './place-row';
import { type Place, placeOfSite } from './places';

export default function FieldCustomerPage(): JSX.Element {
  const store = useStore();
  const back = (): BackLink => ({
    href: '/field/directory',
    label: t(fieldWords.directory),
  });
  const sitesOf = (id: string): Place[] =>
    alphabetically(sitesOfCustomer(store, id), ({ name }) => name).map((site) => placeOfSite(store, site));
  return (
    <RecordPage find={(id) => store.get('customers', id)} back={back()}>
      {(customer) => (
        <Page
          title={customer().name}
          back={back()}
          width="narrow"
          meta={customer().number ?? t(customerWords.numberFollows)}
          actions={<NewOrderLink placeId={customer().id} />}
        >
          <Card>
            <div class="briefing">
              <AddressFact label={t(customerWords.address)} address={formatAddress(customer().address)} />
              <PersonFact label={t(customerWords.customer)} who={customer()} />
              <For each={inOrder(store.list('contacts', 'customerId', customer().id))}>
                {(contact) => <PersonFact label={contact.role} who={contact} />}
              </For>
            </div>
          </Card>
          <Show when={sitesOf(customer().id).length > 0}>
            <Card flush title={t(customerWords.sites)}>
              <List>
                <For each={sitesOf(customer().id)}>{(place) => <PlaceRow place={place} />}</For>
              </List>
            </Card>
          </Show>
        </Page>
      )}
    </RecordPage>
  );
}
