import { reportWords, unsignedLabels } from '@kladde/shared/field/reports/phrases';
import type { Report } from '@kladde/shared/field/reports/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { Badge, type Tone } from '../../ui/feedback/badge';
import { reportPhrases } from './phrases';

const phrases = {
  displaced: { de: 'Anderer Text im Entwurf', en: 'The draft had another text' },
  late: { de: 'Nachgereicht', en: 'Handed in late' },
} satisfies Record<string, Phrase>;

export function statusText({ status, unsignedKind }: Report): string {
  if (status === 'draft') return t(reportWords.draft);
  return t(unsignedKind ? unsignedLabels[unsignedKind] : reportPhrases.signed);
}

function toneOf({ status, unsignedKind }: Report): Tone {
  if (status === 'draft') return 'neutral';
  return unsignedKind ? 'warning' : 'success';
}

export function ReportStatus(props: { report: Report }): JSX.Element {
  return (
    <>
      <Badge tone={toneOf(props.report)}>{statusText(props.report)}</Badge>
      <Show when={props.report.revision > 1}>
        <Badge>{t(reportWords.revision, { revision: props.report.revision })}</Badge>
      </Show>
      <Show when={props.report.displacedSummary}>
        <Badge tone="warning">{t(phrases.displaced)}</Badge>
      </Show>
      <Show when={props.report.late}>
        <Badge tone="warning">{t(phrases.late)}</Badge>
      </Show>
    </>
  );
}
