import { decimalMarks, readDecimal } from '@kladde/shared/base/language/read-input';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { locale, t } from '../../base/language/locale';
import type { FieldProps } from './field';
import { type Notation, ParsedField } from './parsed-field';

const problem: Phrase = { de: 'Bitte eine Zahl wie 2,5 eingeben.', en: 'Please enter a number such as 2.5.' };

interface DecimalFieldProps extends FieldProps<string> {
  /** A unit or a currency sign. */
  suffix?: string;
  /** The least number of decimal places to show: 2 for a price. */
  places?: number;
  placeholder?: string;
}

/** Its value is a decimal string such as `1234.5`, or '' when empty. */
export function DecimalField(props: DecimalFieldProps): JSX.Element {
  const notation: Notation = {
    read: (text) => readDecimal(text, locale()),
    write(value) {
      if (!/^-?\d+(\.\d+)?$/.test(value)) return undefined;
      const [whole, fraction = ''] = value.split('.');
      const places = fraction.padEnd(props.places ?? 0, '0');
      return places ? `${whole}${decimalMarks[locale()]}${places}` : whole;
    },
    problem: () => t(problem),
  };
  return (
    <ParsedField
      of={props}
      notation={notation}
      attributes={{ inputmode: 'decimal', placeholder: props.placeholder, 'data-number': true }}
    >
      <Show when={props.suffix}>
        <span class="input-suffix">{props.suffix}</span>
      </Show>
    </ParsedField>
  );
}

export function EuroField(props: DecimalFieldProps): JSX.Element {
  return <DecimalField suffix="€" places={2} {...props} />;
}
