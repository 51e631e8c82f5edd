import { approveReport, closeReportUnsigned } from '@kladde/shared/field/reports/approval';
import { createReport, updateReport } from '@kladde/shared/field/reports/operations';
import { reportWords } from '@kladde/shared/field/reports/phrases';
import type { Report } from '@kladde/shared/field/reports/records';
import type { ReportKind, Snapshot } from '@kladde/shared/field/reports/snapshot-schema';
import { transitionOrder } from '@kladde/shared/orders/status/transition';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { isCalendarDay } from '@kladde/sync-protocol/validation';
import { createMemo, type JSX, Show } from 'solid-js';
import { formatDay } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { today } from '../../base/language/time-zone';
import { onceRead } from '../../base/unread-rows';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { Button, LinkButton } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { attempt, toast } from '../../ui/feedback/toast';
import { DayField } from '../../ui/fields/day-field';
import { TextArea } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { openDraft } from '../../ui/forms/drafts';
import { Form, FormActions, SubmitButton } from '../../ui/forms/form';
import { Card } from '../../ui/layout/card';
import { Stack } from '../../ui/layout/layout';
import { countOpenItems } from '../job/finishing';
import { signatureFileOf } from '../signature/signer-fields';
import { createSigningTimer } from '../time/signing-timer';
import { ClosingFields, type ReportValues } from './closing-fields';
import { DiscardDraft } from './discard-draft';
import { createLiveSnapshot } from './live-snapshot';
import { ReportView } from './report-view';

/** A drawn signature outlasts a reload, but must not turn up under a later visit's work. */
const KEEP_SIGNATURE_MS = 30 * 60_000;

const phrases = {
  date: { de: 'Tag', en: 'Day' },
  summaryHint: {
    de: 'Zeiten, Material, Notizen und Fotos stehen schon im Bericht.',
    en: 'Time, material, notes and photos are already in the report.',
  },
  revising: {
    de: 'Es gibt schon einen abgeschlossenen Bericht. Er bleibt erhalten, und dies wird eine neue Fassung.',
    en: 'There is a closed report already. It is kept, and this becomes a new revision.',
  },
  openItems: {
    de: 'Pflichtpunkte oder Material sind noch offen. Der Bericht lässt sich abschließen, der Auftrag bleibt aber in Arbeit.',
    en: 'Required items or material are still open. The report can be closed, but the order stays in progress.',
  },
  changed: { de: 'Jemand hat den Text inzwischen geändert', en: 'Someone has changed the text meanwhile' },
  emptied: { de: 'Der Text wurde gelöscht.', en: 'The text was deleted.' },
  dayChanged: {
    de: 'Jemand hat den Tag inzwischen auf den {day} geändert. Speichern ersetzt das.',
    en: 'Someone has changed the day to {day} meanwhile. Saving replaces that.',
  },
  takeTheirs: { de: 'Diesen Text übernehmen', en: 'Use this text' },
  keepMine: { de: 'Meinen behalten', en: 'Keep mine' },
  resolve: { de: 'Offene Punkte klären', en: 'Settle the open items' },
  keep: { de: 'Als Entwurf speichern', en: 'Save as a draft' },
  kept: { de: 'Entwurf gespeichert', en: 'Draft saved' },
  sign: { de: 'Unterschrift bestätigen', en: 'Confirm signature' },
  close: { de: 'Ohne Unterschrift abschließen', en: 'Close without a signature' },
} satisfies Record<string, Phrase>;

interface ReportFormProps {
  workOrderId: string;
  kind: ReportKind;
  /** The draft to go on with, or the closed report to revise. It is read once. */
  report: Report | undefined;
  onClosed: (reportId: string) => void;
  onKept: () => void;
}

/** What was typed for a new report goes on in the draft that somebody has saved since, and is compared with it. */
function draftKeyFor({ workOrderId, kind, report }: ReportFormProps): string {
  const ofNew = `report:${workOrderId}:${kind}`;
  if (!report) return ofNew;
  const own = `report:${report.id}`;
  const isTyped = (key: string): boolean => 'summary' in openDraft(key).read();
  const isSameReport = report.status === 'draft' && (kind === 'completion' || report.date === today());
  return isSameReport && isTyped(ofNew) && !isTyped(own) ? ofNew : own;
}

export function ReportForm(props: ReportFormProps): JSX.Element {
  const store = useStore();
  const { workOrderId, kind, report: opened, onClosed, onKept } = props;
  const id = opened?.id ?? newId();
  const isRevision = opened?.status === 'approved';
  const timer = createSigningTimer(workOrderId);

  const form = createForm<ReportValues>({
    draftKey: draftKeyFor(props),
    initial: {
      date: kind === 'daily' && opened ? opened.date : today(),
      summary: opened?.summary ?? '',
      outcome: 'signed',
      signerName: '',
      strokes: [],
      isTyped: false,
      reason: '',
      basedOn: null,
      dayBasedOn: null,
    },
    submit: close,
  });
  const drawnAt = form.values.strokes.at(-1)?.points[0]?.time ?? 0;
  if (Date.now() - drawnAt > KEEP_SIGNATURE_MS) form.setValues('strokes', []);

  /** The draft's text as the user last saw it. It is kept with what they type, so that it outlasts a reload. */
  const draftSummary = (): string | null => (form.values.basedOn ?? opened)?.summary ?? null;
  const stored = (): Report | undefined => store.get('reports', id);
  const storedDraft = (): Report | undefined =>
    opened?.status === 'draft' && stored()?.status === 'draft' ? stored() : undefined;
  const newerText = (): Report | undefined =>
    storedDraft()?.summary === draftSummary() ? undefined : storedDraft();
  const draftDay = (): string | null => form.values.dayBasedOn ?? opened?.date ?? null;
  const newerDay = (): string | undefined => {
    const day = storedDraft()?.date;
    return day === draftDay() || day === form.values.date ? undefined : day;
  };

  function typeDay(day: string): void {
    form.setValues('dayBasedOn', draftDay());
    form.field('date').onChange(day);
  }

  function typeSummary(summary: string): void {
    form.setValues({ summary, basedOn: { summary: draftSummary() } });
  }

  const date = createMemo<string>(
    (last) => (isCalendarDay(form.values.date) ? form.values.date : last),
    today(),
  );
  const recorded = createLiveSnapshot(() => ({ workOrderId, kind, date: date(), summary: null }));
  const snapshot = createMemo((): Snapshot | undefined => {
    const work = recorded();
    return work && { ...work, summary: form.values.summary.trim() || null };
  });
  const hasOpenItems = (): boolean => countOpenItems(store, workOrderId) > 0;

  async function createOnce({ date, summary }: Pick<Snapshot, 'date' | 'summary'>): Promise<void> {
    if (!(await onceRead(stored)))
      await store.dispatch(createReport, { id, workOrderId, kind, date, summary });
  }

  async function sign(values: ReportValues, seen: Snapshot): Promise<void> {
    const file = await signatureFileOf(values, seen.locale);
    await createOnce(seen);
    const signature = { signerName: values.signerName, signatureClientId: file.clientId };
    const payload = { id, ...signature, snapshot: seen, draftSummary: draftSummary() };
    await store.dispatch(approveReport, payload, { files: [file] });
  }

  async function close(values: ReportValues): Promise<void> {
    const seen = snapshot();
    if (!seen) throw new Error('The report is not on the screen yet.');
    if (values.outcome === 'signed') await sign(values, seen);
    else {
      await createOnce(seen);
      await store.dispatch(closeReportUnsigned, {
        id,
        kind: values.outcome,
        reason: values.reason,
        snapshot: seen,
        draftSummary: draftSummary(),
      });
    }
    await timer.stopAfter(seen);
    // An operation of its own, so that the signature stands even if the order cannot be completed.
    const isRunning = store.get('workOrders', workOrderId)?.status === 'in_progress';
    if (kind === 'completion' && isRunning && !hasOpenItems()) {
      await attempt(() =>
        store.dispatch(transitionOrder, { id: workOrderId, from: 'in_progress', to: 'completed' }),
      );
    }
    onClosed(id);
  }

  async function keep(): Promise<void> {
    const entered = { date: date(), summary: form.values.summary.trim() || null };
    const now = await onceRead(stored);
    // The form has warned of a newer day, and asks about a newer text.
    const before = now && opened ? { ...now, summary: draftSummary() } : now;
    const changes = before ? changesBetween(before, entered) : {};
    await createOnce(entered);
    if (Object.keys(changes).length > 0) await store.dispatch(updateReport, { id, changes });
    form.reset();
    toast(t(phrases.kept));
    onKept();
  }

  function leaveDiscarded(): void {
    form.reset();
    onKept();
  }

  return (
    <Form form={form}>
      <Show when={isRevision}>
        <Banner>{t(phrases.revising)}</Banner>
      </Show>
      <Show when={kind === 'completion' && hasOpenItems()}>
        <Banner
          tone="warning"
          actions={
            <LinkButton href={`/field/orders/${workOrderId}/open-items`}>{t(phrases.resolve)}</LinkButton>
          }
        >
          {t(phrases.openItems)}
        </Banner>
      </Show>
      <Card>
        <Stack>
          <Show when={kind === 'daily'}>
            <DayField
              expects="past"
              required
              label={t(phrases.date)}
              {...form.field('date')}
              onChange={typeDay}
            />
            <Show when={newerDay()}>
              {(day) => <Banner tone="warning">{t(phrases.dayChanged, { day: formatDay(day()) })}</Banner>}
            </Show>
          </Show>
          <TextArea
            label={t(reportWords.summary)}
            hint={t(phrases.summaryHint)}
            {...form.field('summary')}
            onChange={typeSummary}
          />
          <Show when={newerText()} keyed>
            {({ summary }) => (
              <Banner
                tone="warning"
                title={t(phrases.changed)}
                actions={
                  <>
                    <Button onClick={() => form.setValues({ summary: summary ?? '', basedOn: { summary } })}>
                      {t(phrases.takeTheirs)}
                    </Button>
                    <Button onClick={() => form.setValues({ basedOn: { summary } })}>
                      {t(phrases.keepMine)}
                    </Button>
                  </>
                }
              >
                {summary ?? t(phrases.emptied)}
              </Banner>
            )}
          </Show>
        </Stack>
      </Card>
      <Show when={snapshot()}>
        {(shown) => (
          <>
            <Card>
              <ReportView snapshot={shown()} />
            </Card>
            <Card title={t(reportWords.signature)}>
              <Stack>
                <ClosingFields form={form} locale={shown().locale} />
              </Stack>
            </Card>
            <FormActions>
              <Show when={storedDraft()}>
                {(draft) => <DiscardDraft report={draft()} onDiscarded={leaveDiscarded} />}
              </Show>
              <Show when={!isRevision}>
                <Button onClick={() => attempt(keep)}>{t(phrases.keep)}</Button>
              </Show>
              <SubmitButton>
                {t(form.values.outcome === 'signed' ? phrases.sign : phrases.close)}
              </SubmitButton>
            </FormActions>
          </>
        )}
      </Show>
      <timer.Question />
    </Form>
  );
}
