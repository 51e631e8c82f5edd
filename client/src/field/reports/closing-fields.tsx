import { reportWords, unsignedLabels } from '@kladde/shared/field/reports/phrases';
import { type UnsignedKind, unsignedKinds } from '@kladde/shared/field/reports/records';
import type { Locale, Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { SegmentedControl } from '../../ui/fields/choices';
import { TextArea } from '../../ui/fields/text-field';
import type { FormModel } from '../../ui/forms/create-form';
import { SignerFields, type SignerValues } from '../signature/signer-fields';

export interface ReportValues extends SignerValues {
  date: string;
  summary: string;
  /** The draft's text at the time when typing began. */
  basedOn: { summary: string | null } | null;
  /** The draft's day at the time when another was typed. */
  dayBasedOn: string | null;
  outcome: 'signed' | UnsignedKind;
  reason: string;
}

const phrases = {
  outcome: { de: 'Der Kunde …', en: 'The customer …' },
  signed: { de: 'unterschreibt', en: 'signs' },
  absent: { de: 'fehlt', en: 'is absent' },
  refused: { de: 'lehnt ab', en: 'refuses' },
  reason: { de: 'Grund', en: 'Reason' },
  reasonHint: { de: 'Steht im Bericht unter „{heading}“.', en: 'Appears in the report under “{heading}”.' },
} satisfies Record<string, Phrase>;

/** The signature, or the reason why there is none. What the customer confirms is in the report's language. */
export function ClosingFields(props: { form: FormModel<ReportValues>; locale: Locale }): JSX.Element {
  const { form } = props;
  const outcomes = ['signed', ...unsignedKinds] as const;
  return (
    <>
      <SegmentedControl
        wide
        label={t(phrases.outcome)}
        options={outcomes.map((value) => ({ value, label: t(phrases[value]) }))}
        {...form.field('outcome')}
      />
      <Show
        when={form.values.outcome !== 'signed' && form.values.outcome}
        fallback={
          <SignerFields
            signerName={form.field('signerName')}
            strokes={form.field('strokes')}
            isTyped={form.field('isTyped')}
          >
            <p lang={props.locale}>{reportWords.confirmation[props.locale]}</p>
          </SignerFields>
        }
      >
        {(kind) => (
          <TextArea
            required
            label={t(phrases.reason)}
            hint={t(phrases.reasonHint, { heading: t(unsignedLabels[kind()]) })}
            {...form.field('reason')}
          />
        )}
      </Show>
    </>
  );
}
