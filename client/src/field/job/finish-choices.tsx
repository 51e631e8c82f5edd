import { addNote } from '@kladde/shared/field/operations';
import type { WorkOrder } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useNavigate } from '@solidjs/router';
import CalendarPlus from 'lucide-solid/icons/calendar-plus';
import CircleCheck from 'lucide-solid/icons/circle-check';
import Sunset from 'lucide-solid/icons/sunset';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { moveTo } from '../../orders/status/move-to';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { attempt, toast } from '../../ui/feedback/toast';
import { Checkbox } from '../../ui/fields/choices';
import { TextArea } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { Form, FormActions, SubmitButton } from '../../ui/forms/form';
import { Card } from '../../ui/layout/card';
import { List, ListRow } from '../../ui/lists/list';
import { completeJob, countOpenItems, jobComplete, writesReports } from './finishing';

const phrases = {
  forToday: { de: 'Für heute fertig', en: 'Done for today' },
  forTodayMeans: { de: 'Der Auftrag bleibt in Arbeit.', en: 'The order stays in progress.' },
  withReport: { de: 'Mit Tagesbericht', en: 'With a daily report' },
  again: { de: 'Weiterer Termin nötig', en: 'Needs another visit' },
  againMeans: {
    de: 'Der Auftrag pausiert, das Büro plant neu.',
    en: 'The order goes on hold for the office to plan.',
  },
  toOpenItems: { de: 'Zuerst die offenen Punkte ({count}).', en: 'First the open items ({count}).' },
  toReport: { de: 'Weiter zu Bericht und Unterschrift.', en: 'On to the report and the signature.' },
  toOffice: { de: 'Der Auftrag geht zurück ans Büro.', en: 'The order goes back to the office.' },
  missing: { de: 'Was ist noch zu tun?', en: 'What is still to do?' },
  handOver: { de: 'Ans Büro geben', en: 'Hand to the office' },
  back: { de: 'Zurück', en: 'Back' },
} satisfies Record<string, Phrase>;

function AnotherVisit(props: {
  order: WorkOrder;
  onBack: () => void;
  onHandedOver: () => void;
}): JSX.Element {
  const store = useStore();
  const form = createForm({
    draftKey: `another-visit:${props.order.id}`,
    initial: { text: '' },
    async submit({ text }) {
      // The status is changed first, so that submitting again after a failure creates no duplicates.
      await moveTo(store, props.order, 'on_hold');
      const note = [t(phrases.again), text.trim()].filter(Boolean).join(': ');
      await store.dispatch(addNote, { id: newId(), workOrderId: props.order.id, text: note });
      toast(t(phrases.againMeans));
      props.onHandedOver();
    },
  });
  return (
    <Form form={form}>
      <TextArea label={t(phrases.missing)} required autofocus {...form.field('text')} />
      <FormActions>
        <Button onClick={() => props.onBack()}>{t(phrases.back)}</Button>
        <SubmitButton>{t(phrases.handOver)}</SubmitButton>
      </FormActions>
    </Form>
  );
}

/** The three ways in which a visit ends. */
export function FinishChoices(props: { order: WorkOrder }): JSX.Element {
  const store = useStore();
  const navigate = useNavigate();
  const { id } = props.order;
  const [needsAnother, setNeedsAnother] = createSignal(false);
  const [withReport, setWithReport] = createSignal(false);
  const count = (): number => countOpenItems(store, id);
  const leave = (): void => navigate(withReport() ? `/field/orders/${id}/report?kind=daily` : '/field');

  async function complete(): Promise<void> {
    navigate(count() > 0 ? `/field/orders/${id}/open-items` : await completeJob(store, props.order));
  }

  function nextStep(): string {
    if (count() > 0) return t(phrases.toOpenItems, { count: count() });
    return t(writesReports(store) ? phrases.toReport : phrases.toOffice);
  }

  return (
    <Show
      when={!needsAnother()}
      fallback={
        <AnotherVisit order={props.order} onBack={() => setNeedsAnother(false)} onHandedOver={leave} />
      }
    >
      <Show when={writesReports(store)}>
        <Checkbox label={t(phrases.withReport)} value={withReport()} onChange={setWithReport} />
      </Show>
      <Card flush>
        <List>
          <ListRow
            leading={<Sunset />}
            title={t(phrases.forToday)}
            detail={t(phrases.forTodayMeans)}
            onClick={leave}
          />
          <Show when={store.may('orders.edit')}>
            <ListRow
              leading={<CalendarPlus />}
              title={t(phrases.again)}
              detail={t(phrases.againMeans)}
              onClick={() => setNeedsAnother(true)}
            />
            <ListRow
              leading={<CircleCheck />}
              title={t(jobComplete)}
              detail={nextStep()}
              onClick={() => attempt(complete)}
            />
          </Show>
        </List>
      </Card>
    </Show>
  );
}
