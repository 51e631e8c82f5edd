import { formatAddress } from '@kladde/shared/base/language/format';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Building from 'lucide-solid/icons/building';
import Plus from 'lucide-solid/icons/plus';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { alphabetically } from '../../base/language/alphabetically';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { EmptyState } from '../../ui/feedback/empty-state';
import { Card } from '../../ui/layout/card';
import { List, ListRow } from '../../ui/lists/list';
import { customerWords } from '../phrases';
import { SiteForm } from './site-form';
import { sitesOfCustomer } from './sites-in-use';

const phrases = {
  why: {
    de: 'Legen Sie für jedes Haus, in dem Sie arbeiten, ein Objekt an.',
    en: 'Create a site for each building that you work in.',
  },
} satisfies Record<string, Phrase>;

export function CustomerSites(props: { customerId: string }): JSX.Element {
  const store = useStore();
  const [adding, setAdding] = createSignal(false);
  const close = (): boolean => setAdding(false);
  const sites = createMemo(() =>
    alphabetically(sitesOfCustomer(store, props.customerId), ({ name }) => name),
  );
  return (
    <Card
      flush
      icon={Building}
      title={t(customerWords.sites)}
      actions={
        <Show when={store.may('customers.create')}>
          <Button size="small" icon={Plus} onClick={() => setAdding(true)}>
            {t(customerWords.newSite)}
          </Button>
        </Show>
      }
    >
      <Show
        when={sites().length > 0}
        fallback={
          <EmptyState compact title={t(customerWords.noSites)}>
            {t(phrases.why)}
          </EmptyState>
        }
      >
        <List>
          <For each={sites()}>
            {(site) => (
              <ListRow href={`/sites/${site.id}`} title={site.name} detail={formatAddress(site.address)} />
            )}
          </For>
        </List>
      </Show>
      <Dialog open={adding()} onClose={close} title={t(customerWords.newSite)}>
        <SiteForm customerId={props.customerId} onSaved={close} onCancel={close} />
      </Dialog>
    </Card>
  );
}
