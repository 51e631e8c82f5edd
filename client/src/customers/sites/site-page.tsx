import { addressLines } from '@kladde/shared/base/language/format';
import type { Site } from '@kladde/shared/customers/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import ArrowLeftRight from 'lucide-solid/icons/arrow-left-right';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { Split } from '../../ui/layout/layout';
import { Page } from '../../ui/layout/page';
import { RecordPage } from '../../ui/layout/record-page';
import { Description } from '../../ui/lists/description-list';
import { ArchiveButton, ArchivedBanner } from '../archiving';
import { DetailsCard } from '../details-card';
import { SiteEquipment } from '../equipment/site-equipment';
import { InvoiceRecipientDescription } from '../invoice-recipient';
import { sitePageParts } from '../page-parts';
import { customerWords } from '../phrases';
import { HandoverForm } from './handover-form';
import { OnSiteContactDescription } from './on-site-contact';
import { SiteForm } from './site-form';
import { SiteUnits } from './site-units';

const phrases = {
  edit: { de: 'Objekt bearbeiten', en: 'Edit site' },
  handOver: { de: 'Eigentümer oder Verwaltung wechseln', en: 'Change owner or manager' },
} satisfies Record<string, Phrase>;

function Handover(props: { site: Site }): JSX.Element {
  const store = useStore();
  const [open, setOpen] = createSignal(false);
  const close = (): boolean => setOpen(false);
  return (
    <Show when={store.may('customers.write')}>
      <Button icon={ArrowLeftRight} onClick={() => setOpen(true)}>
        {t(phrases.handOver)}
      </Button>
      <Dialog open={open()} onClose={close} title={t(phrases.handOver)}>
        <HandoverForm site={props.site} onDone={close} />
      </Dialog>
    </Show>
  );
}

function SiteDetails(props: { site: Site }): JSX.Element {
  const store = useStore();
  return (
    <DetailsCard
      formTitle={t(phrases.edit)}
      form={({ close }) => (
        <SiteForm customerId={props.site.customerId} site={props.site} onSaved={close} onCancel={close} />
      )}
    >
      <Description term={t(customerWords.customer)}>
        <a href={`/customers/${props.site.customerId}`}>
          {store.get('customers', props.site.customerId)?.name}
        </a>
      </Description>
      <Description term={t(customerWords.address)}>{addressLines(props.site.address).join('\n')}</Description>
      <Description term={t(customerWords.accessNotes)}>{props.site.accessNotes}</Description>
      <OnSiteContactDescription contact={props.site.onSiteContact} />
      <InvoiceRecipientDescription recipient={props.site.invoiceRecipient} />
    </DetailsCard>
  );
}

export default function SitePage(): JSX.Element {
  const store = useStore();
  const parts = sitePageParts.all();
  return (
    <RecordPage
      find={(id) => store.get('sites', id)}
      back={{ href: '/sites', label: t(customerWords.sites) }}
    >
      {(site) => (
        <Page
          title={site().name}
          back={{
            href: `/customers/${site().customerId}`,
            label: store.get('customers', site().customerId)?.name ?? t(customerWords.customer),
          }}
          meta={t(customerWords.site)}
          actions={
            <>
              <Handover site={site()} />
              <ArchiveButton kind="site" record={site()} />
              {parts.map(
                ({ Action }) => Action && <Action customerId={site().customerId} siteId={site().id} />,
              )}
            </>
          }
        >
          <ArchivedBanner kind="customer" record={store.get('customers', site().customerId)} />
          <ArchivedBanner kind="site" record={site()} />
          <Split
            asideFirst
            aside={
              <>
                <SiteDetails site={site()} />
                <SiteUnits siteId={site().id} />
              </>
            }
          >
            {parts.map(
              ({ FirstCard }) => FirstCard && <FirstCard customerId={site().customerId} siteId={site().id} />,
            )}
            <SiteEquipment siteId={site().id} />
            {parts.map(
              ({ LastCard }) => LastCard && <LastCard customerId={site().customerId} siteId={site().id} />,
            )}
          </Split>
        </Page>
      )}
    </RecordPage>
  );
}
