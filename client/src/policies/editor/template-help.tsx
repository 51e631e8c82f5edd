import { AL3_FLAG, type Level } from '@kladde/shared/policies/levels';
import { namesOfType, titleOf } from '@kladde/shared/policies/templates/schema';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { For, type JSX } from 'solid-js';
import { locale, t } from '../../base/language/locale';

const phrases = {
  title: { de: 'Schreibweise, Variablen und Schalter', en: 'Notation, variables and flags' },
  heading: { de: 'Überschrift eines Controls', en: 'Heading of a control' },
  requirement: { de: 'Anforderung mit ihrer Kennung', en: 'A requirement with its id' },
  condition: { de: 'Text, der von einem Schalter abhängt', en: 'Text that depends on a flag' },
} satisfies Record<string, Phrase>;

export function TemplateHelp(props: { level: Level }): JSX.Element {
  const entries = (): (readonly [string, string])[] => [
    ['## 1.1.1 …', t(phrases.heading)],
    ['- **1.1.1-M1** …', t(phrases.requirement)],
    ['{{#if FLAG_…}} … {{else}} … {{/if}}', t(phrases.condition)],
    ...namesOfType('string').map((name) => [`{{${name}}}`, titleOf(name, locale())] as const),
    ...namesOfType('boolean')
      .filter((name) => name !== AL3_FLAG || props.level === 'AL3')
      .map((name) => [name, titleOf(name, locale())] as const),
  ];
  return (
    <details class="policy-help">
      <summary>{t(phrases.title)}</summary>
      <dl>
        <For each={entries()}>
          {([notation, meaning]) => (
            <div>
              <dt>{notation}</dt>
              <dd class="muted">{meaning}</dd>
            </div>
          )}
        </For>
      </dl>
    </details>
  );
}
