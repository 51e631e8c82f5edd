import { awaitsExport } from '@kladde/shared/billing/datev/operations';
import type { DatevExport } from '@kladde/shared/billing/datev/records';
import { BILLING_SETTINGS_ID } from '@kladde/shared/billing/settings';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import * as v from 'valibot';
import { formatDateTime, formatDay } from '../language/format';
import { type Plural, plural, t } from '../language/locale';
import { today } from '../language/time-zone';
import { api } from '../store/api';
import { download } from '../store/download';
import { newId } from '../store/new-id';
import { useStore } from '../store/store';
import { Banner } from '../ui/banner';
import { LinkButton } from '../ui/button';
import { Card } from '../ui/card';
import { Checkbox } from '../ui/choices';
import { createForm } from '../ui/create-form';
import { DayField } from '../ui/day-field';
import { FormRow } from '../ui/form';
import { List, ListRow } from '../ui/list';
import { liesIn } from '../ui/period';
import { periodWords } from '../ui/period-filter';
import { documentName } from './documents-card';
import { billingWords } from './phrases';
import { SaveButton } from './save-button';
import { createServerCall } from './server-call';
import { ServerDialog } from './server-dialog';

const phrases = {
  what: {
    de: 'Ein Buchungsstapel für Ihre Steuerberatung. Jeder Beleg wird nur einmal exportiert.',
    en: 'A booking batch for your tax adviser. Each document is exported only once.',
  },
  unset: {
    de: 'Dafür fehlen noch Berater- und Mandantennummer.',
    en: 'This still needs the consultant and client numbers.',
  },
  none: {
    de: 'In diesem Zeitraum ist nichts mehr zu exportieren.',
    en: 'Nothing is left to export in this period.',
  },
  export: { de: 'Exportieren', en: 'Export' },
  without: { de: 'Ohne {document} exportieren', en: 'Export without {document}' },
  byHand: {
    de: 'Dieser Beleg ist dann von Hand zu buchen.',
    en: 'That document then has to be booked by hand.',
  },
  earlier: { de: 'Bisherige Exporte', en: 'Earlier exports' },
  file: { de: 'Datei', en: 'File' },
} satisfies Record<string, Phrase>;

const Unbookable = v.object({ documentId: v.string() });

const documents: Plural = {
  one: { de: '1 Beleg', en: '1 document' },
  other: { de: '{count} Belege', en: '{count} documents' },
};

/** DATEV finds a file only if its name starts with `EXTF_`. */
function fileNameOf({ firstDay, lastDay }: DatevExport): string {
  return `EXTF_Buchungsstapel_${firstDay}_${lastDay}.csv`.replaceAll('-', '');
}

function EarlierExports(): JSX.Element {
  const store = useStore();
  const exports = createMemo(() =>
    store.all('datevExports').toSorted((a, b) => b.createdAt.localeCompare(a.createdAt)),
  );
  return (
    <Show when={exports().length > 0}>
      <Card flush title={t(phrases.earlier)}>
        <div class="billing-exports">
          <List>
            <For each={exports()}>
              {(batch) => (
                <ListRow
                  title={`${formatDay(batch.firstDay)} – ${formatDay(batch.lastDay)}`}
                  detail={`${plural(documents, batch.documentCount)} · ${formatDateTime(batch.createdAt)}`}
                  trailing={
                    <SaveButton
                      size="small"
                      path={`/datev-exports/${batch.id}/file`}
                      fileName={fileNameOf(batch)}
                    >
                      {t(phrases.file)}
                    </SaveButton>
                  }
                />
              )}
            </For>
          </List>
        </div>
      </Card>
    </Show>
  );
}

export function DatevDialog(props: { onClose: () => void }): JSX.Element {
  const store = useStore();
  const call = createServerCall();
  // The documents that the server could not book, each with whether the user leaves it out.
  const [refused, setRefused] = createSignal<Record<string, boolean>>({});
  const exceptIds = (): string[] => Object.keys(refused()).filter((documentId) => refused()[documentId]);
  function leaveOut(documentId: string, isLeftOut: boolean): void {
    setRefused((before) => ({ ...before, [documentId]: isLeftOut }));
  }
  const waitingDays = createMemo(() =>
    store
      .all('invoiceDocuments')
      .filter((document) => awaitsExport(document) && !refused()[document.id])
      .map(({ issuedOn }) => issuedOn)
      .sort(),
  );
  let id = newId();
  const form = createForm({
    initial: { firstDay: waitingDays()[0] ?? today(), lastDay: today() },
    async submit(days) {
      const made = id;
      const wanted = { ...days, id: made, exceptIds: exceptIds() };
      try {
        const batch = await call<DatevExport>('/datev-exports', wanted, () =>
          store.get('datevExports', made),
        );
        id = newId();
        download(await api.file(`/datev-exports/${made}/file`), fileNameOf(batch));
      } catch (error) {
        if (error instanceof Refusal && v.is(Unbookable, error.details))
          leaveOut(error.details.documentId, false);
        throw error;
      }
    },
  });
  const count = (): number =>
    waitingDays().filter((day) => liesIn({ from: form.values.firstDay, to: form.values.lastDay }, day))
      .length;
  function isSetUp(): boolean {
    const settings = store.get('billingSettings', BILLING_SETTINGS_ID);
    return Boolean(settings?.datevConsultant && settings.datevClient);
  }
  return (
    <ServerDialog
      title={t(billingWords.datev)}
      description={t(phrases.what)}
      form={form}
      submitLabel={count() > 0 ? `${t(phrases.export)}: ${plural(documents, count())}` : t(phrases.export)}
      disabled={!isSetUp() || count() === 0}
      onClose={props.onClose}
    >
      <Show when={!isSetUp()}>
        <Banner
          tone="warning"
          actions={<LinkButton href="/admin/billing#datev">{t(billingWords.settings)}</LinkButton>}
        >
          {t(phrases.unset)}
        </Banner>
      </Show>
      <FormRow keep>
        <DayField required label={t(periodWords.from)} {...form.field('firstDay')} />
        <DayField required label={t(periodWords.to)} {...form.field('lastDay')} />
      </FormRow>
      <For
        each={Object.keys(refused()).flatMap((documentId) => store.get('invoiceDocuments', documentId) ?? [])}
      >
        {(document) => (
          <Checkbox
            label={t(phrases.without, { document: documentName(document) })}
            hint={t(phrases.byHand)}
            value={refused()[document.id] ?? false}
            onChange={(isLeftOut) => leaveOut(document.id, isLeftOut)}
          />
        )}
      </For>
      <Show when={count() === 0}>
        <p class="muted">{t(phrases.none)}</p>
      </Show>
      <EarlierExports />
    </ServerDialog>
  );
}
