import {
  archiveCustomer,
  archiveSite,
  unarchiveCustomer,
  unarchiveSite,
} from '@kladde/shared/customers/archive';
import type { Customer, Site } from '@kladde/shared/customers/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Archive from 'lucide-solid/icons/archive';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../base/language/locale';
import { RetirementPreview } from '../company/retirement-preview';
import { useStore } from '../store/store';
import { Button } from '../ui/controls/button';
import { ConfirmDialog } from '../ui/controls/dialog';
import { Banner } from '../ui/feedback/banner';
import { attempt } from '../ui/feedback/toast';

const phrases = {
  archive: { de: 'Archivieren', en: 'Archive' },
  question: { de: '„{name}“ archivieren?', en: 'Archive “{name}”?' },
  stays: {
    de: 'Aufträge, Rechnungen und Wartungspläne laufen weiter. Sie können das jederzeit rückgängig machen.',
    en: 'Orders, invoices and maintenance plans go on. You can undo this at any time.',
  },
  restore: { de: 'Zurückholen', en: 'Restore' },
  open: { de: 'Noch offen: {records}.', en: 'Still open: {records}.' },
} satisfies Record<string, Phrase>;

const kinds = {
  customer: {
    table: 'customers',
    archive: archiveCustomer,
    unarchive: unarchiveCustomer,
    outcome: {
      de: 'Der Kunde und seine Objekte stehen dann in keiner Liste und keiner Auswahl mehr.',
      en: 'The customer and their sites then leave the lists and pickers.',
    },
    state: {
      de: 'Dieser Kunde ist mit seinen Objekten archiviert.',
      en: 'This customer is archived, with their sites.',
    },
  },
  site: {
    table: 'sites',
    archive: archiveSite,
    unarchive: unarchiveSite,
    outcome: {
      de: 'Das Objekt steht dann in keiner Liste und keiner Auswahl mehr.',
      en: 'The site then leaves the lists and pickers.',
    },
    state: { de: 'Dieses Objekt ist archiviert.', en: 'This site is archived.' },
  },
} as const;

interface ArchivingProps {
  kind: keyof typeof kinds;
  record: Customer | Site | undefined;
}

export function ArchiveButton(props: ArchivingProps & { record: Customer | Site }): JSX.Element {
  const store = useStore();
  const [asking, setAsking] = createSignal(false);
  return (
    <>
      <Show when={store.may('customers.write') && !props.record.archived}>
        <Button icon={Archive} onClick={() => setAsking(true)}>
          {t(phrases.archive)}
        </Button>
      </Show>
      <ConfirmDialog
        open={asking()}
        title={t(phrases.question, { name: props.record.name })}
        description={`${t(kinds[props.kind].outcome)} ${t(phrases.stays)}`}
        confirmLabel={t(phrases.archive)}
        onConfirm={() => store.dispatch(kinds[props.kind].archive, { id: props.record.id })}
        onClose={() => setAsking(false)}
      >
        <RetirementPreview
          table={kinds[props.kind].table}
          record={props.record}
          kind="archived"
          sentence={phrases.open}
        />
      </ConfirmDialog>
    </>
  );
}

export function ArchivedBanner(props: ArchivingProps): JSX.Element {
  const store = useStore();
  const restore = (id: string): unknown => attempt(() => store.dispatch(kinds[props.kind].unarchive, { id }));
  return (
    <Show when={props.record?.archived && props.record.id}>
      {(id) => (
        <Banner
          tone="neutral"
          icon={Archive}
          actions={
            <Show when={store.may('customers.write')}>
              <Button size="small" onClick={() => restore(id())}>
                {t(phrases.restore)}
              </Button>
            </Show>
          }
        >
          {t(kinds[props.kind].state)}
        </Banner>
      )}
    </Show>
  );
}
