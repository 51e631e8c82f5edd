import { reportWords } from '@kladde/shared/field/reports/phrases';
import type { Locale, Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import { type JSX, type ParentProps, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { prepareFile } from '../../company/files/files';
import { Checkbox } from '../../ui/fields/choices';
import { TextField } from '../../ui/fields/text-field';
import type { FieldBinding } from '../../ui/forms/create-form';
import { drawnSignature, type Strokes, typedSignature } from './signature';
import { SignatureField } from './signature-field';

const phrases = {
  signerName: { de: 'Name der unterschreibenden Person', en: 'Name of the person signing' },
  type: {
    de: 'Mit dem getippten Namen bestätigen, statt zu zeichnen',
    en: 'Confirm with the typed name instead of drawing',
  },
  unsigned: { de: 'Bitte im Feld unterschreiben.', en: 'Please sign in the box.' },
  typed: { de: 'Per Tastatur bestätigt', en: 'Confirmed by keyboard' },
} satisfies Record<string, Phrase>;

export interface SignerValues {
  signerName: string;
  strokes: Strokes;
  isTyped: boolean;
}

export async function signatureFileOf(
  { signerName, strokes, isTyped }: SignerValues,
  locale: Locale,
): ReturnType<typeof prepareFile> {
  if (!isTyped && strokes.length === 0) throw invalid('strokes', phrases.unsigned);
  const picture = isTyped ? typedSignature(signerName, phrases.typed[locale]) : drawnSignature(strokes);
  return prepareFile(await picture, 'signature', 'signature.png');
}

/** Its children say what the person signs for. */
export function SignerFields(
  props: ParentProps<{ [Name in keyof SignerValues]: FieldBinding<SignerValues[Name]> }>,
): JSX.Element {
  const { signerName, strokes, isTyped } = props;
  return (
    <>
      <TextField required label={t(phrases.signerName)} {...signerName} />
      {props.children}
      <Show when={!isTyped.value}>
        <SignatureField hideLabel label={t(reportWords.signature)} {...strokes} />
      </Show>
      <Checkbox label={t(phrases.type)} {...isTyped} />
    </>
  );
}
