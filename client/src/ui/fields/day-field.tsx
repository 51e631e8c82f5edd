import { type ExpectedDay, readDay } from '@kladde/shared/base/language/read-input';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Calendar from 'lucide-solid/icons/calendar';
import type { JSX } from 'solid-js';
import { formatDay } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { today } from '../../base/language/time-zone';
import type { FieldProps } from './field';
import { type Notation, ParsedField } from './parsed-field';

const phrases = {
  problem: { de: 'Bitte ein Datum wie 24.12.26 eingeben.', en: 'Please enter a date such as 24/12/26.' },
  pattern: { de: 'TT.MM.JJJJ', en: 'DD/MM/YYYY' },
} satisfies Record<string, Phrase>;

const isDay = (value: string): boolean => readDay(value, today()) === value;

/** Its value is a day such as `2026-12-24`, or '' when empty. The keyboard types it; a pointer may pick it. */
export function DayField(props: FieldProps<string> & { expects?: ExpectedDay }): JSX.Element {
  const notation: Notation = {
    read: (text) => readDay(text, today(), props.expects ?? 'planned'),
    write: (value) => (isDay(value) ? formatDay(value) : undefined),
    problem: () => t(phrases.problem),
  };
  return (
    <ParsedField
      of={props}
      notation={notation}
      attributes={{ inputmode: 'decimal', placeholder: t(phrases.pattern) }}
    >
      <span class="input-action" aria-hidden="true">
        <Calendar />
        <input
          type="date"
          tabindex={-1}
          disabled={props.disabled}
          value={props.value && isDay(props.value) ? props.value : ''}
          onClick={(event) => event.currentTarget.showPicker()}
          onChange={(event) => props.onChange(event.currentTarget.value)}
        />
      </span>
    </ParsedField>
  );
}
