import { addressLines } from '@kladde/shared/base/language/format';
import { customerKindLabels } from '@kladde/shared/customers/labels';
import type { Customer } from '@kladde/shared/customers/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Navigate } from '@solidjs/router';
import Merge from 'lucide-solid/icons/merge';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../base/language/locale';
import { useStore } from '../store/store';
import { Button } from '../ui/controls/button';
import { EmailLink, PhoneLink } from '../ui/controls/contact-links';
import { Badge } from '../ui/feedback/badge';
import { Split } from '../ui/layout/layout';
import { type BackLink, Page } from '../ui/layout/page';
import { RecordPage } from '../ui/layout/record-page';
import { Description } from '../ui/lists/description-list';
import { ArchiveButton, ArchivedBanner } from './archiving';
import { BillingDescriptions } from './billing-fields';
import { CustomerContacts } from './contacts/customer-contacts';
import { CustomerForm } from './customer-form';
import { DetailsCard } from './details-card';
import { CustomerReview } from './merge/customer-review';
import { MergeDialog } from './merge/merge-dialog';
import { customerPageParts } from './page-parts';
import { customerWords } from './phrases';
import { CustomerSites } from './sites/customer-sites';

const editCustomer: Phrase = { de: 'Kunde bearbeiten', en: 'Edit customer' };

function CustomerDetails(props: { customer: Customer }): JSX.Element {
  return (
    <DetailsCard
      formTitle={t(editCustomer)}
      form={({ close }) => <CustomerForm customer={props.customer} onSaved={close} onCancel={close} />}
    >
      <Description term={t(customerWords.kind)}>{t(customerKindLabels[props.customer.kind])}</Description>
      <Description term={t(customerWords.address)}>
        {addressLines(props.customer.address).join('\n')}
      </Description>
      <Description term={t(customerWords.phone)}>
        <PhoneLink phone={props.customer.phone} />
      </Description>
      <Description term={t(customerWords.email)}>
        <EmailLink email={props.customer.email} />
      </Description>
      <Description term={t(customerWords.notes)}>{props.customer.notes}</Description>
      <BillingDescriptions customer={props.customer} />
    </DetailsCard>
  );
}

export default function CustomerPage(): JSX.Element {
  const store = useStore();
  const parts = customerPageParts.all();
  const [mergeWith, setMergeWith] = createSignal<string>();
  const back = (): BackLink => ({
    href: '/customers',
    label: t(customerWords.customers),
  });
  return (
    <RecordPage find={(id) => store.get('customers', id)} back={back()}>
      {(customer) => (
        <Page
          title={customer().name}
          back={back()}
          meta={
            <>
              <span>{customer().number ?? t(customerWords.numberFollows)}</span>
              <Show when={customer().provisional}>
                <Badge tone="warning">{t(customerWords.provisional)}</Badge>
              </Show>
            </>
          }
          actions={
            <>
              <Show when={store.may('customers.merge')}>
                <Button icon={Merge} onClick={() => setMergeWith('')}>
                  {t(customerWords.merge)}
                </Button>
              </Show>
              <ArchiveButton kind="customer" record={customer()} />
              {parts.map(({ Action }) => Action && <Action customerId={customer().id} />)}
            </>
          }
        >
          <Show when={customer().mergedIntoId}>{(id) => <Navigate href={`/customers/${id()}`} />}</Show>
          <ArchivedBanner kind="customer" record={customer()} />
          <Show when={customer().provisional && store.may('customers.write')}>
            <CustomerReview customer={customer()} onMerge={setMergeWith} />
          </Show>
          <MergeDialog
            open={mergeWith() !== undefined}
            customerId={customer().id}
            otherId={mergeWith() ?? ''}
            onClose={() => setMergeWith(undefined)}
          />
          <Split
            asideFirst
            aside={
              <>
                <CustomerDetails customer={customer()} />
                <CustomerContacts customerId={customer().id} />
              </>
            }
          >
            {parts.map(({ FirstCard }) => FirstCard && <FirstCard customerId={customer().id} />)}
            <CustomerSites customerId={customer().id} />
            {parts.map(({ LastCard }) => LastCard && <LastCard customerId={customer().id} />)}
          </Split>
        </Page>
      )}
    </RecordPage>
  );
}
