import type { Report } from '@kladde/shared/field/reports/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { Banner } from '../../ui/feedback/banner';

const title: Phrase = {
  de: 'Dieser Text kam inzwischen in den Entwurf. Er steht nicht im abgeschlossenen Bericht.',
  en: 'This text was put into the draft meanwhile. It is not part of the closed report.',
};

export function DisplacedSummary(props: { report: Report }): JSX.Element {
  return (
    <Show when={props.report.displacedSummary}>
      <Banner tone="warning" title={t(title)}>
        <p style={{ 'white-space': 'pre-line' }}>{props.report.displacedSummary}</p>
      </Banner>
    </Show>
  );
}
