import { fieldLabel } from '@kladde/shared/base/labels';
import { formatNumber, nextCount, rangeId } from '@kladde/shared/company/numbers/numbers';
import { type NumberRange, type RangeKind, rangeKinds } from '@kladde/shared/company/settings/records';
import { MAX_PADDING } from '@kladde/shared/company/settings/settings';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { today } from '../../base/language/time-zone';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { Banner } from '../../ui/feedback/banner';
import { Checkbox } from '../../ui/fields/choices';
import { Select } from '../../ui/fields/select';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { Form, FormActions, FormRow } from '../../ui/forms/form';
import { Card } from '../../ui/layout/card';
import { Page } from '../../ui/layout/page';
import { List, ListRow } from '../../ui/lists/list';
import { words } from '../../ui/phrases';
import { OnlineButton, patchRecord } from './online';
import { sections } from './sections';

const phrases = {
  lead: { de: 'Keine Nummer wird zweimal vergeben.', en: 'No number is ever given twice.' },
  example: { de: 'Als Nächstes: {number}', en: 'Next: {number}' },
  change: { de: 'Ändern', en: 'Change' },
  yearHint: { de: 'Die Zählung beginnt dann jedes Jahr bei 1.', en: 'Counting then starts at 1 each year.' },
  wholeNumber: { de: 'Bitte eine ganze Zahl eingeben.', en: 'Please enter a whole number.' },
} satisfies Record<string, Phrase>;

const kindLabels: Record<RangeKind, Phrase> = {
  customer: { de: 'Kunden', en: 'Customers' },
  order: { de: 'Aufträge', en: 'Orders' },
  invoice: { de: 'Rechnungen', en: 'Invoices' },
};

const paddings = Array.from({ length: MAX_PADDING }, (_, index) => String(index + 1));
const thisYear = (): number => Number(today().slice(0, 4));

function countIn(text: string): number | undefined {
  return /^\s*\d{1,10}\s*$/.test(text) ? Number(text) : undefined;
}

function RangeDialog(props: { range: NumberRange; onClose: () => void }): JSX.Element {
  const { range } = props;
  const shownNext = nextCount(range, thisYear());
  const form = createForm({
    initial: {
      prefix: range.prefix,
      withYear: range.withYear,
      padding: String(range.padding || 1),
      next: String(shownNext),
    },
    async submit({ prefix, withYear, ...typed }) {
      const next = countIn(typed.next);
      if (next === undefined) throw invalid('next', phrases.wholeNumber);
      // Numbers may have been given since the form opened, so a count that was left alone is not sent.
      const count = next === shownNext ? {} : { next };
      await patchRecord('/number-ranges', range, {
        prefix,
        withYear,
        padding: Number(typed.padding),
        ...count,
      });
      props.onClose();
    },
  });
  function example(): string {
    const { prefix, withYear, padding, next } = form.values;
    const shape = { prefix: prefix.trim(), withYear, padding: Number(padding) };
    return formatNumber(shape, thisYear(), countIn(next) ?? shownNext);
  }
  return (
    <Dialog open onClose={props.onClose} title={t(kindLabels[range.kind])}>
      <Form form={form}>
        <FormRow>
          <TextField label={t(fieldLabel('numberRanges', 'prefix'))} autofocus {...form.field('prefix')} />
          <Select
            label={t(fieldLabel('numberRanges', 'padding'))}
            options={paddings.map((value) => ({ value, label: value }))}
            {...form.field('padding')}
          />
          <TextField
            label={t(fieldLabel('numberRanges', 'next'))}
            inputMode="numeric"
            required
            {...form.field('next')}
          />
        </FormRow>
        <Checkbox
          label={t(fieldLabel('numberRanges', 'withYear'))}
          hint={t(phrases.yearHint)}
          {...form.field('withYear')}
        />
        <Banner>{t(phrases.example, { number: example() })}</Banner>
        <FormActions>
          <Button onClick={props.onClose}>{t(words.cancel)}</Button>
          <OnlineButton type="submit">{t(words.save)}</OnlineButton>
        </FormActions>
      </Form>
    </Dialog>
  );
}

export default function NumbersPage(): JSX.Element {
  const store = useStore();
  const [editing, setEditing] = createSignal<NumberRange>();
  const nextOf = (range: NumberRange): string =>
    formatNumber(range, thisYear(), nextCount(range, thisYear()));
  return (
    <Page title={t(sections.numbers.label)} meta={t(phrases.lead)} width="narrow">
      <Card flush>
        <List>
          <For each={rangeKinds}>
            {(kind) => (
              <Show when={store.get('numberRanges', rangeId(kind))}>
                {(range) => (
                  <ListRow
                    title={t(kindLabels[kind])}
                    detail={t(phrases.example, { number: nextOf(range()) })}
                    trailing={
                      <OnlineButton onClick={() => setEditing(range())}>{t(phrases.change)}</OnlineButton>
                    }
                  />
                )}
              </Show>
            )}
          </For>
        </List>
      </Card>
      <Show when={editing()} keyed>
        {(range) => <RangeDialog range={range} onClose={() => setEditing(undefined)} />}
      </Show>
    </Page>
  );
}
