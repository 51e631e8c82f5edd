import { moduleDefinitions, modules as offered } from '@kladde/shared/base/rights';
import { COMPANY_ID, type Company } from '@kladde/shared/company/settings/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { For, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Banner } from '../../ui/feedback/banner';
import { attempt } from '../../ui/feedback/toast';
import { Switch } from '../../ui/fields/choices';
import { Card } from '../../ui/layout/card';
import { Stack } from '../../ui/layout/layout';
import { Page } from '../../ui/layout/page';
import { createInstantEdits, toggled } from './instant-edits';
import { sections } from './sections';

const phrases = {
  lead: {
    de: 'Ein ausgeschaltetes Modul verschwindet sofort für alle. Seine Daten bleiben erhalten.',
    en: 'A module that is switched off disappears for everyone at once. Its data is kept.',
  },
  offline: { de: 'Module lassen sich nur online umschalten.', en: 'Modules can only be switched online.' },
} satisfies Record<string, Phrase>;

export default function ModulesPage(): JSX.Element {
  const store = useStore();
  const { latest, edit } = createInstantEdits<Company>('/companies');
  return (
    <Page title={t(sections.modules.label)} meta={t(phrases.lead)} width="narrow">
      <Show when={!store.isOnline()}>
        <Banner tone="neutral">{t(phrases.offline)}</Banner>
      </Show>
      <Show when={store.get('companies', COMPANY_ID)}>
        {(company) => (
          <Card>
            <Stack>
              <For each={offered}>
                {(module) => (
                  <Switch
                    label={t(moduleDefinitions[module].label)}
                    hint={t(moduleDefinitions[module].description)}
                    disabled={!store.isOnline()}
                    value={latest(company()).modules.includes(module)}
                    onChange={(on) =>
                      attempt(() =>
                        edit(company(), ({ modules }) => ({ modules: toggled(modules, module, on) })),
                      )
                    }
                  />
                )}
              </For>
            </Stack>
          </Card>
        )}
      </Show>
    </Page>
  );
}
