import { createTemplate, updateTemplate } from '@kladde/shared/orders/templates/operations';
import type { OrderTemplate } from '@kladde/shared/orders/templates/records';
import { readTrade, type ShippedTemplate, type Trade } from '@kladde/shared/orders/templates/shipped';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import electrical from '@kladde/templates/orders/electrical.json';
import painting from '@kladde/templates/orders/painting.json';
import plumbing from '@kladde/templates/orders/plumbing.json';
import Plus from 'lucide-solid/icons/plus';
import { For, type JSX, Show } from 'solid-js';
import { locale, t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button, LinkButton } from '../../ui/controls/button';
import { Badge } from '../../ui/feedback/badge';
import { EmptyState } from '../../ui/feedback/empty-state';
import { attempt, toast } from '../../ui/feedback/toast';
import { Card } from '../../ui/layout/card';
import { Page } from '../../ui/layout/page';
import { List, ListRow } from '../../ui/lists/list';
import { templateSummary, templatesByTitle, templateWords } from './template-words';

const phrases = {
  none: { de: 'Noch keine Vorlagen', en: 'No templates yet' },
  first: {
    de: 'Übernehmen Sie unten die Vorlagen für Ihr Gewerk, oder legen Sie eine eigene an.',
    en: 'Install the templates for your trade below, or make one of your own.',
  },
  shipped: { de: 'Mitgelieferte Vorlagen', en: 'Ready-made templates' },
  examples: { de: 'Die Preise sind Beispiele.', en: 'The prices are examples.' },
  install: { de: 'Übernehmen', en: 'Install' },
  installTrade: { de: '{trade} übernehmen', en: 'Install {trade}' },
  installed: { de: 'Übernommen', en: 'Installed' },
  archive: { de: 'Archivieren', en: 'Archive' },
  archived: { de: 'Vorlage archiviert', en: 'Template archived' },
  theArchive: { de: 'Archiv', en: 'Archived' },
  restore: { de: 'Zurückholen', en: 'Restore' },
} satisfies Record<string, Phrase>;

function TemplateList(props: { templates: readonly OrderTemplate[] }): JSX.Element {
  const store = useStore();
  const set = (id: string, to: boolean): Promise<void> =>
    store.dispatch(updateTemplate, { id, changes: { archived: { from: !to, to } } });
  async function toggle({ id, archived }: OrderTemplate): Promise<void> {
    await set(id, !archived);
    if (!archived) toast(t(phrases.archived), { undo: () => set(id, false) });
  }
  return (
    <List>
      <For each={props.templates}>
        {(template) => (
          <ListRow
            href={`/order-templates/${template.id}`}
            title={template.title}
            detail={templateSummary(template)}
            trailing={
              <Button size="small" variant="ghost" onClick={() => attempt(() => toggle(template))}>
                {t(template.archived ? phrases.restore : phrases.archive)}
              </Button>
            }
          />
        )}
      </For>
    </List>
  );
}

function TradeRow(props: { trade: Trade }): JSX.Element {
  const store = useStore();
  const missing = (): ShippedTemplate[] =>
    props.trade.templates.filter(({ id }) => !store.get('orderTemplates', id));
  async function install(): Promise<void> {
    for (const template of missing()) await store.dispatch(createTemplate, template);
  }
  return (
    <ListRow
      title={props.trade.name}
      detail={props.trade.templates.map(({ title }) => title).join(' · ')}
      trailing={
        <Show when={missing().length > 0} fallback={<Badge tone="success">{t(phrases.installed)}</Badge>}>
          <Button
            size="small"
            aria-label={t(phrases.installTrade, { trade: props.trade.name })}
            onClick={() => attempt(install)}
          >
            {t(phrases.install)}
          </Button>
        </Show>
      }
    />
  );
}

export default function TemplatesPage(): JSX.Element {
  const store = useStore();
  const those = (archived: boolean): OrderTemplate[] =>
    templatesByTitle(store).filter((template) => template.archived === archived);
  return (
    <Page
      title={t(templateWords.templates)}
      actions={
        <LinkButton href="/order-templates/new" variant="primary" icon={Plus}>
          {t(templateWords.newTemplate)}
        </LinkButton>
      }
    >
      <Card flush>
        <Show
          when={those(false).length > 0}
          fallback={<EmptyState title={t(phrases.none)}>{t(phrases.first)}</EmptyState>}
        >
          <TemplateList templates={those(false)} />
        </Show>
      </Card>
      <Show when={store.may('prices.read')}>
        <Card flush title={t(phrases.shipped)} meta={t(phrases.examples)}>
          <List>
            <For each={[plumbing, electrical, painting]}>
              {(file) => <TradeRow trade={readTrade(file, locale())} />}
            </For>
          </List>
        </Card>
      </Show>
      <Show when={those(true).length > 0}>
        <Card flush title={t(phrases.theArchive)}>
          <TemplateList templates={those(true)} />
        </Card>
      </Show>
    </Page>
  );
}
