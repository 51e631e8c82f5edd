import { addDays } from '@kladde/shared/base/language/zoned';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Download from 'lucide-solid/icons/download';
import { createSignal, type JSX, Show } from 'solid-js';
import { download } from '../../base/download';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { SegmentedControl } from '../../ui/fields/choices';
import { DayField } from '../../ui/fields/day-field';
import { createForm } from '../../ui/forms/create-form';
import { Form, FormActions, FormRow, SubmitButton } from '../../ui/forms/form';
import { words } from '../../ui/phrases';
import { timeWords } from './time-words';

const phrases = {
  title: { de: 'Export für den Lohn', en: 'Export for payroll' },
  what: {
    de: 'Eine Zeile je Person und Tag, mit Dezimalstunden und Abwesenheiten. Höchstens 93 Tage.',
    en: 'One row for each person and day, with decimal hours and absences. At most 93 days.',
  },
  from: { de: 'Erster Tag', en: 'First day' },
  to: { de: 'Letzter Tag', en: 'Last day' },
  format: { de: 'Format', en: 'Format' },
  offline: { de: 'Der Export braucht Netz.', en: 'The export needs a network.' },
} satisfies Record<string, Phrase>;

const formats = [
  { value: 'xlsx', label: 'Excel' },
  { value: 'csv', label: 'CSV' },
];

function ExportForm(props: { day: string; onDone: () => void }): JSX.Element {
  const store = useStore();
  const firstOf = (day: string): string => `${day.slice(0, 8)}01`;
  const from = firstOf(props.day);
  const form = createForm({
    initial: { from, to: addDays(firstOf(addDays(from, 31)), -1), format: 'xlsx' },
    async submit(query) {
      const name = `${t(timeWords.timesheets)} ${query.from} ${query.to}.${query.format}`;
      download(await api.file('/timesheets/export', query), name);
      props.onDone();
    },
  });
  return (
    <Form form={form}>
      <FormRow>
        <DayField expects="past" required label={t(phrases.from)} {...form.field('from')} />
        <DayField
          expects={{ from: form.field('from').value }}
          required
          label={t(phrases.to)}
          {...form.field('to')}
        />
      </FormRow>
      <SegmentedControl label={t(phrases.format)} options={formats} {...form.field('format')} />
      <Show when={!store.isOnline()}>
        <p class="muted">{t(phrases.offline)}</p>
      </Show>
      <FormActions>
        <SubmitButton disabled={!store.isOnline()}>{t(words.download)}</SubmitButton>
      </FormActions>
    </Form>
  );
}

/** The export proposes the month that `day` lies in. */
export function PayrollExport(props: { day: string }): JSX.Element {
  const [open, setOpen] = createSignal(false);
  return (
    <>
      <Button icon={Download} onClick={() => setOpen(true)}>
        {t(phrases.title)}
      </Button>
      <Dialog
        open={open()}
        onClose={() => setOpen(false)}
        title={t(phrases.title)}
        description={t(phrases.what)}
      >
        <ExportForm day={props.day} onDone={() => setOpen(false)} />
      </Dialog>
    </>
  );
}
