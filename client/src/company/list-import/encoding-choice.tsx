import {
  type Decoding,
  type Encoding,
  encodingLabel,
  encodingNames,
} from '@kladde/shared/base/formats/encodings';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { Select } from '../../ui/fields/select';

const phrases = {
  sample: {
    de: 'Gelesen als: {words}. Wählen Sie eine andere, wenn Umlaute falsch aussehen.',
    en: 'Read as: {words}. Choose another if letters look wrong.',
  },
} satisfies Record<string, Phrase>;

/** Shows how a text file was decoded, and lets the user choose another encoding. */
export function EncodingChoice(props: {
  decoding: Decoding | undefined;
  disabled?: boolean;
  onChoose: (encoding: Encoding) => void;
}): JSX.Element {
  const used = (): string => props.decoding?.encoding ?? '';
  const words = (): string | undefined => props.decoding?.sample.join(' · ');
  return (
    <Select<Encoding>
      label={t(encodingLabel)}
      hint={words() && t(phrases.sample, { words: words() ?? '' })}
      // The file may be in an encoding that is not offered, such as one that its XML declares.
      {...(!(used() in encodingNames) && { placeholder: used().toUpperCase() })}
      options={Object.entries(encodingNames).map(([value, label]) => ({ value: value as Encoding, label }))}
      value={used() as Encoding}
      disabled={props.disabled}
      onChange={(encoding) => encoding && props.onChoose(encoding)}
    />
  );
}
