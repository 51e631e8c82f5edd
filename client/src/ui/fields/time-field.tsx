import { readTime } from '@kladde/shared/base/language/read-input';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import type { FieldProps } from './field';
import { type Notation, ParsedField } from './parsed-field';

const problem: Phrase = {
  de: 'Bitte eine Uhrzeit wie 8:30 eingeben.',
  en: 'Please enter a time such as 8:30.',
};

const notation: Notation = {
  read: readTime,
  write: (value) => (readTime(value) === value ? value : undefined),
  problem: () => t(problem),
};

/** Its value is a time of day such as `08:30`, or '' when empty. */
export function TimeField(props: FieldProps<string>): JSX.Element {
  return (
    <ParsedField of={props} notation={notation} attributes={{ inputmode: 'decimal', placeholder: 'hh:mm' }} />
  );
}
