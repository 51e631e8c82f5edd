import type { PreviewEntry } from '@kladde/shared/billing/datev/preview';
import type { Entry } from '@kladde/shared/billing/datev/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { formatCents, formatDay } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { LinkButton } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { Card } from '../../ui/layout/card';
import { Cluster, Stack } from '../../ui/layout/layout';
import { List, ListRow } from '../../ui/lists/list';
import { ActionButton } from '../action-button';
import { documentName } from '../invoices/documents-card';
import { createServerCall } from '../server-call';

const phrases = {
  payment: { de: 'Zahlung auf {number}', en: 'Payment on {number}' },
  takenBack: { de: 'Rücknahme einer Zahlung auf {number}', en: 'Payment taken back on {number}' },
  follows: {
    de: 'Eine frühere Buchung dieser Rechnung erfolgt von Hand, diese deshalb auch.',
    en: 'An earlier entry of its invoice is booked by hand, so this one is too.',
  },
  customer: { de: 'Zum Kunden', en: 'Open the customer' },
  leave: { de: 'Von Hand buchen', en: 'Book by hand' },
  left: { de: 'Von Hand zu buchen', en: 'To be booked by hand' },
  putBack: { de: 'Doch exportieren', en: 'Put back' },
} satisfies Record<string, Phrase>;

function useEntryName(): (entry: Entry) => string {
  const store = useStore();
  return ({ kind, documentId, paidCents }) => {
    const document = store.get('invoiceDocuments', documentId);
    if (!document) return '';
    if (kind === 'document') return documentName(document);
    return t(paidCents > 0 ? phrases.payment : phrases.takenBack, { number: document.number });
  };
}

/** Leaves an entry to be booked by hand, or puts it back. */
function ByHandButton(props: { entry: Entry; isLeft: boolean }): JSX.Element {
  const store = useStore();
  const call = createServerCall();
  const nameOf = useEntryName();
  const label = (): string => t(props.isLeft ? phrases.putBack : phrases.leave);
  function change(): Promise<unknown> {
    const { entry, isLeft } = props;
    const path = `/invoice-documents/${entry.documentId}/${isLeft ? 'datev-put-back' : 'datev-leave-out'}`;
    return call(path, {}, () => Boolean(store.get('datevManualEntries', entry.id)) !== isLeft);
  }
  return (
    <ActionButton size="small" aria-label={`${label()}: ${nameOf(props.entry)}`} action={change}>
      {label()}
    </ActionButton>
  );
}

/** An entry that the export cannot take, with its cause and what can be done. */
export function UnbookableEntry(props: { entry: PreviewEntry }): JSX.Element {
  const nameOf = useEntryName();
  return (
    <Banner
      tone={props.entry.state === 'refused' ? 'warning' : 'neutral'}
      title={`${nameOf(props.entry)} · ${formatDay(props.entry.day)}`}
    >
      <Stack gap={2}>
        <p>{t(props.entry.problem ?? phrases.follows)}</p>
        <Cluster>
          <Show when={props.entry.customerId}>
            {(id) => (
              <LinkButton size="small" href={`/customers/${id()}`}>
                {t(phrases.customer)}
              </LinkButton>
            )}
          </Show>
          <ByHandButton entry={props.entry} isLeft={false} />
        </Cluster>
      </Stack>
    </Banner>
  );
}

export function LeftToBookByHand(): JSX.Element {
  const store = useStore();
  const nameOf = useEntryName();
  const entries = createMemo(() =>
    store.all('datevManualEntries').toSorted((a, b) => b.day.localeCompare(a.day)),
  );
  return (
    <Show when={entries().length > 0}>
      <Card flush title={t(phrases.left)}>
        <div class="billing-exports">
          <List>
            <For each={entries()}>
              {(entry) => (
                <ListRow
                  title={nameOf(entry)}
                  detail={[formatDay(entry.day), entry.kind === 'payment' && formatCents(entry.paidCents)]
                    .filter(Boolean)
                    .join(' · ')}
                  trailing={<ByHandButton entry={entry} isLeft />}
                />
              )}
            </For>
          </List>
        </div>
      </Card>
    </Show>
  );
}
