import { indicatorsOf } from '@kladde/shared/policies/catalogue';
import type { Shipped } from '@kladde/shared/policies/edition';
import { obligationLabels, obligations } from '@kladde/shared/policies/obligations';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { For, type JSX } from 'solid-js';
import { t } from '../base/language/locale';
import { Card } from '../ui/layout/card';

const phrases = {
  title: { de: 'Kennzahlen des Katalogs', en: 'Key indicators of the catalogue' },
  requirements: { de: 'Anforderungen', en: 'Requirements' },
  controls: { de: 'Controls', en: 'Controls' },
  procedures: { de: 'Verfahren', en: 'Procedures' },
} satisfies Record<string, Phrase>;

function Figure(props: { label: JSX.Element; value: number }): JSX.Element {
  return (
    <div>
      <dt>{props.label}</dt>
      <dd>{props.value}</dd>
    </div>
  );
}

/** The whole catalogue, whatever the level. */
export function Indicators(props: { shipped: Shipped }): JSX.Element {
  const { requirements, controls, procedures } = indicatorsOf(props.shipped.documents);
  return (
    <Card title={t(phrases.title)}>
      <dl class="policy-figures">
        <Figure label={t(phrases.controls)} value={controls} />
        <Figure label={t(phrases.procedures)} value={procedures} />
        <Figure label={t(phrases.requirements)} value={requirements.total} />
        <For each={obligations}>
          {(obligation) => (
            <Figure
              label={<span data-obligation={obligation}>{t(obligationLabels[obligation])}</span>}
              value={requirements[obligation]}
            />
          )}
        </For>
      </dl>
    </Card>
  );
}
