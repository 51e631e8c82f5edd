import type { Edition } from '@kladde/shared/policies/edition';
import { effectsOf } from '@kladde/shared/policies/text/passages';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, Index, type JSX, Show } from 'solid-js';
import { type Plural, plural, t } from '../../base/language/locale';
import { Card } from '../../ui/layout/card';
import { Stack } from '../../ui/layout/layout';
import { PolicyText } from '../document/policy-text';
import { libraryWords } from '../phrases';
import { settingLabel } from './fields';

const MAX_DOCUMENTS = 3;
const MAX_PASSAGES = 2;

const unused: Phrase = {
  de: 'Mit Ihren übrigen Angaben kommt dieser Wert in keinem Text vor.',
  en: 'With your other settings, no text uses this value.',
};

const leftOut: Plural = {
  one: { de: 'So entfällt hier 1 Passage.', en: 'This way, 1 passage is left out here.' },
  other: { de: 'So entfallen hier {count} Passagen.', en: 'This way, {count} passages are left out here.' },
};

/** Passages of the handbook that depend on one setting, as they would now read. */
export function WizardPreview(props: { name: string; edition: Edition }): JSX.Element {
  const effects = createMemo(() => effectsOf(props.name, props.edition, MAX_DOCUMENTS));
  return (
    <Card title={t(libraryWords.preview)} meta={settingLabel(props.name)}>
      <Stack>
        <Index each={effects()} fallback={<p class="muted">{t(unused)}</p>}>
          {(effect) => (
            <Stack gap={1}>
              <h3>{effect().title}</h3>
              <Show
                when={effect().blocks.length > 0}
                fallback={<p class="muted">{plural(leftOut, effect().leftOut)}</p>}
              >
                <PolicyText blocks={effect().blocks.slice(0, MAX_PASSAGES)} locale={props.edition.locale} />
              </Show>
            </Stack>
          )}
        </Index>
      </Stack>
    </Card>
  );
}
