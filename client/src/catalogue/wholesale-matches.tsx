import { adoptedId } from '@kladde/shared/catalogue/suppliers';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Plus from 'lucide-solid/icons/plus';
import { For, type JSX, Show } from 'solid-js';
import { t } from '../base/language/locale';
import { useStore } from '../store/store';
import { Button } from '../ui/controls/button';
import { Badge } from '../ui/feedback/badge';
import { Banner } from '../ui/feedback/banner';
import { attempt } from '../ui/feedback/toast';
import { Card } from '../ui/layout/card';
import { List, ListRow } from '../ui/lists/list';
import { catalogueWords } from './phrases';
import { adopt, costOf, createWholesaleSearch } from './wholesale';

const phrases = {
  title: { de: 'Beim Großhändler', en: 'At the wholesalers' },
  adopt: { de: 'Übernehmen', en: 'Adopt' },
  adopted: { de: 'Im Katalog', en: 'In the catalogue' },
  offline: {
    de: 'Die Listen der Großhändler werden nur mit Verbindung durchsucht.',
    en: "Wholesalers' lists are searched only with a connection.",
  },
} satisfies Record<string, Phrase>;

export function WholesaleMatches(props: { query: string }): JSX.Element {
  const store = useStore();
  const matches = createWholesaleSearch(() => props.query);
  const isUnreachable = (): boolean =>
    props.query !== '' && !store.isOnline() && store.all('suppliers').length > 0;
  return (
    <>
      <Show when={isUnreachable() ? t(phrases.offline) : matches()?.failure}>
        {(text) => <Banner>{text()}</Banner>}
      </Show>
      <Show when={matches()?.items.length}>
        <Card flush title={t(phrases.title)} meta={matches()?.more && t(catalogueWords.more)}>
          <List label={t(phrases.title)}>
            <For each={matches()?.items}>
              {(article) => (
                <ListRow
                  title={article.description}
                  detail={[article.supplier, article.number, costOf(article)].join(' · ')}
                  trailing={
                    <Show
                      when={!store.get('articles', adoptedId(article.supplierId, article.number))?.active}
                      fallback={<Badge tone="success">{t(phrases.adopted)}</Badge>}
                    >
                      <Show when={store.may('catalogue.write')}>
                        <Button size="small" icon={Plus} onClick={() => attempt(() => adopt(article))}>
                          {t(phrases.adopt)}
                        </Button>
                      </Show>
                    </Show>
                  }
                />
              )}
            </For>
          </List>
        </Card>
      </Show>
    </>
  );
}
