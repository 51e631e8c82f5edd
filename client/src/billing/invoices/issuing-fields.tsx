import { Day } from '@kladde/shared/base/values';
import type { InvoiceContent } from '@kladde/shared/billing/content/content';
import { nextCountOfPastYear } from '@kladde/shared/billing/invoices/numbers';
import { formatNumber, isPastYear, nextCount, rangeId } from '@kladde/shared/company/numbers/numbers';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import * as v from 'valibot';
import { formatDay } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { today } from '../../base/language/time-zone';
import { type Store, useStore } from '../../store/store';
import { Checkbox, SegmentedControl } from '../../ui/fields/choices';
import { DayField } from '../../ui/fields/day-field';
import { TextField } from '../../ui/fields/text-field';
import type { FormModel } from '../../ui/forms/create-form';
import { FormRow } from '../../ui/forms/form';
import { billingWords } from '../phrases';

const phrases = {
  where: { de: 'Wer schreibt die Rechnung?', en: 'Who writes the invoice?' },
  here: { de: 'Kladde', en: 'Kladde' },
  elsewhere: { de: 'Ein anderes Programm', en: 'Another program' },
  elsewhereHint: {
    de: 'Das PDF ist dann ein Abrechnungsblatt und keine Rechnung.',
    en: 'The PDF is then a billing sheet, and no invoice.',
  },
  next: { de: 'Leer: die nächste Nummer.', en: 'Empty: the next number.' },
  theirs: { de: 'Die Nummer aus dem anderen Programm.', en: 'The number from the other program.' },
  early: {
    de: 'Das Datum stimmt, obwohl die Leistung erst am {day} beginnt',
    en: 'The date is right, though the work only begins on {day}',
  },
} satisfies Record<string, Phrase>;

export interface Issuing {
  writer: string;
  invoiceNumber: string;
  issuedOn: string;
  /** An invoice date before the work, which the user has confirmed. */
  confirmedDay: string;
}

/** The chosen day, or today while the date is only half typed. */
export function chosenDay({ issuedOn }: Issuing): string {
  return v.is(Day, issuedOn) ? issuedOn : today();
}

function nextNumberIn(store: Store, day: string): string | undefined {
  const range = store.get('numberRanges', rangeId('invoice'));
  const year = Number(day.slice(0, 4));
  if (!range) return undefined;
  const count = isPastYear(range, year)
    ? nextCountOfPastYear(range, year, store.all('invoiceDocuments'))
    : nextCount(range, year);
  return formatNumber(range, year, count);
}

/** Who writes the invoice, its number and its date. */
export function IssuingFields(props: {
  form: FormModel<Issuing>;
  period: InvoiceContent['servicePeriod'] | undefined;
}): JSX.Element {
  const store = useStore();
  const { form } = props;
  const elsewhere = (): boolean => form.values.writer === 'elsewhere';
  const day = (): string => chosenDay(form.values);
  return (
    <>
      <SegmentedControl
        wide
        label={t(phrases.where)}
        hint={elsewhere() ? t(phrases.elsewhereHint) : undefined}
        options={(['here', 'elsewhere'] as const).map((value) => ({ value, label: t(phrases[value]) }))}
        {...form.field('writer')}
      />
      <FormRow>
        <TextField
          autofocus
          required={elsewhere()}
          label={t(billingWords.invoiceNumber)}
          placeholder={elsewhere() ? undefined : nextNumberIn(store, day())}
          hint={t(elsewhere() ? phrases.theirs : phrases.next)}
          {...form.field('invoiceNumber')}
        />
        <DayField expects="past" required label={t(billingWords.issuedOn)} {...form.field('issuedOn')} />
      </FormRow>
      <Show when={props.period && day() < props.period.from && props.period.from}>
        {(from) => (
          <Checkbox
            required
            label={t(phrases.early, { day: formatDay(from()) })}
            value={form.values.confirmedDay === day()}
            onChange={(isRight) => form.setValues({ confirmedDay: isRight ? day() : '' })}
          />
        )}
      </Show>
    </>
  );
}
