import { Day } from '@kladde/shared/base/values';
import type { DatevPreview, PreviewEntry } from '@kladde/shared/billing/datev/preview';
import type { DatevExport, Entry } from '@kladde/shared/billing/datev/records';
import { BILLING_SETTINGS_ID } from '@kladde/shared/billing/settings';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, createResource, For, type JSX, Show } from 'solid-js';
import * as v from 'valibot';
import { download } from '../../base/download';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { LinkButton } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { explain } from '../../ui/feedback/failure';
import { DayField } from '../../ui/fields/day-field';
import { createForm, type FieldBinding } from '../../ui/forms/create-form';
import { FormRow } from '../../ui/forms/form';
import { periodWords } from '../../ui/lists/period-filter';
import { billingWords } from '../phrases';
import { createServerCall } from '../server-call';
import { ServerDialog } from '../server-dialog';
import { LeftToBookByHand, UnbookableEntry } from './by-hand';
import { countsText, EarlierExports, fileNameOf } from './exports';

const MAX_SHOWN = 10;
/** The preview is fetched again when one of these tables gains or loses a row. */
const CHANGING_THE_EXPORT = [
  'invoiceDocuments',
  'allocations',
  'datevExports',
  'datevManualEntries',
] as const;

type End = 'firstDay' | 'lastDay';

const phrases = {
  what: {
    de: 'Ein Buchungsstapel für Ihre Steuerberatung. Jeder Beleg wird nur einmal exportiert, ein Abschlag erst mit seiner Zahlung.',
    en: 'A booking batch for your tax adviser. Each document is exported only once, and an instalment only when it is paid.',
  },
  unset: {
    de: 'Dafür fehlen noch Berater- und Mandantennummer.',
    en: 'This still needs the consultant and client numbers.',
  },
  none: {
    de: 'In diesem Zeitraum ist nichts mehr zu exportieren.',
    en: 'Nothing is left to export in this period.',
  },
  more: {
    de: 'Weitere, die sich nicht exportieren lassen: {count}',
    en: 'More that cannot be exported: {count}',
  },
  export: { de: 'Exportieren', en: 'Export' },
} satisfies Record<string, Phrase>;

export function DatevDialog(props: { onClose: () => void }): JSX.Element {
  const store = useStore();
  const call = createServerCall();
  let id = newId();
  // A day that the user has not chosen is null here, and is the one that the server proposes.
  const form = createForm<Record<End, string | null>>({
    initial: { firstDay: null, lastDay: null },
    async submit() {
      const made = id;
      const wanted = { id: made, firstDay: shownDay('firstDay'), lastDay: shownDay('lastDay') };
      const batch = await call<DatevExport>('/datev-exports', wanted, () => store.get('datevExports', made));
      id = newId();
      download(await api.file(`/datev-exports/${made}/file`), fileNameOf(batch));
    },
  });
  const rowCounts = createMemo(() => CHANGING_THE_EXPORT.map((table) => store.all(table).length).join());
  const chosenDays = (): Record<string, string> =>
    Object.fromEntries(
      Object.entries(form.values).flatMap(([name, day]) => (v.is(Day, day) ? [[name, day]] : [])),
    );
  const [answer] = createResource(
    () => store.isOnline() && { days: chosenDays(), rowCounts: rowCounts() },
    ({ days }) => api.get<DatevPreview>('/datev-preview', days),
  );
  const preview = (): DatevPreview | undefined =>
    answer.state === 'ready' || answer.state === 'refreshing' ? answer.latest : undefined;

  function shownDay(name: End): string {
    return form.values[name] ?? preview()?.[name] ?? '';
  }
  const dayField = (name: End): FieldBinding<string> => ({
    ...form.field(name),
    value: shownDay(name),
  });
  const entries = (): PreviewEntry[] => preview()?.entries ?? [];
  const unbookable = createMemo(() => entries().filter(({ state }) => state !== 'bookable'));
  const count = (kind: Entry['kind']): number =>
    entries().filter((entry) => entry.state === 'bookable' && entry.kind === kind).length;
  const counts = (): string => countsText(count('document'), count('payment'));
  function isSetUp(): boolean {
    const settings = store.get('billingSettings', BILLING_SETTINGS_ID);
    return Boolean(settings?.datevConsultant && settings.datevClient);
  }
  const isRefused = (): boolean => unbookable().some(({ state }) => state === 'refused');
  return (
    <ServerDialog
      title={t(billingWords.datev)}
      description={t(phrases.what)}
      form={form}
      submitLabel={counts() ? `${t(phrases.export)}: ${counts()}` : t(phrases.export)}
      disabled={!isSetUp() || !counts() || isRefused() || answer.loading}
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
        <DayField expects="past" required label={t(periodWords.from)} {...dayField('firstDay')} />
        <DayField
          expects={{ from: dayField('firstDay').value }}
          required
          label={t(periodWords.to)}
          {...dayField('lastDay')}
        />
      </FormRow>
      <Show when={answer.error}>{(error) => <Banner tone="danger">{explain(error())}</Banner>}</Show>
      <For each={unbookable().slice(0, MAX_SHOWN)}>{(entry) => <UnbookableEntry entry={entry} />}</For>
      <Show when={unbookable().length > MAX_SHOWN}>
        <p class="muted">{t(phrases.more, { count: unbookable().length - MAX_SHOWN })}</p>
      </Show>
      <Show when={preview()?.entries.length === 0}>
        <p class="muted">{t(phrases.none)}</p>
      </Show>
      <LeftToBookByHand />
      <EarlierExports />
    </ServerDialog>
  );
}
