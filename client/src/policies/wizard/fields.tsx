import { levels } from '@kladde/shared/policies/levels';
import { policyWords } from '@kladde/shared/policies/phrases';
import {
  choiceLabel,
  defaultOf,
  propertyOf,
  schema,
  titleOf,
  wording,
} from '@kladde/shared/policies/templates/schema';
import { LEVEL } from '@kladde/shared/policies/text/passages';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { locale, t } from '../../base/language/locale';
import { Checkbox, SegmentedControl } from '../../ui/fields/choices';
import { DayField } from '../../ui/fields/day-field';
import type { FieldProps } from '../../ui/fields/field';
import { Select } from '../../ui/fields/select';
import { TextArea, TextField } from '../../ui/fields/text-field';
import type { WizardEntries } from './entries';

const phrases = {
  levels: {
    de: 'AL2 reicht bis zum hohen Schutzbedarf, AL3 darüber hinaus. Jedes Dokument kann davon abweichen.',
    en: 'AL2 reaches up to a high protection need, and AL3 goes beyond it. Any document can differ.',
  },
  needed: { de: 'Für die Freigabe nötig.', en: 'Needed for approval.' },
} satisfies Record<string, Phrase>;

export function settingLabel(name: string): string {
  return name === LEVEL ? t(policyWords.level) : titleOf(name, locale());
}

/** The input that the schema asks for. A draft may leave a required value empty. */
export function WizardField(props: { name: string; entries: WizardEntries }): JSX.Element {
  const { name, entries } = props;
  const property = propertyOf(name) ?? { type: 'string' };
  const frame = (): Omit<FieldProps<string | boolean>, 'value'> => ({
    name,
    label: settingLabel(name),
    hint: `${t(wording(property, 'description'))} ${schema.required.includes(name) ? t(phrases.needed) : ''}`.trim(),
    error: entries.problem(name)?.[locale()],
    onChange: (value) => entries.enter(name, value),
  });
  const text = (): string => String(entries.shown(name) ?? '');

  if (name === LEVEL) {
    const options = levels.map((value) => ({ value, label: value }));
    return (
      <SegmentedControl<string> {...frame()} hint={t(phrases.levels)} options={options} value={text()} />
    );
  }
  if (property.type === 'boolean') return <Checkbox {...frame()} value={entries.shown(name) === true} />;
  if (property.format === 'date') return <DayField {...frame()} value={text()} />;
  if (property['x-multiline']) return <TextArea {...frame()} rows={4} value={text()} />;
  if (property.enum) {
    const options = property.enum.map((value) => ({ value, label: choiceLabel(name, value, locale()) }));
    return <Select<string> {...frame()} options={options} value={text()} />;
  }
  return <TextField {...frame()} placeholder={String(defaultOf(property, locale()) ?? '')} value={text()} />;
}
