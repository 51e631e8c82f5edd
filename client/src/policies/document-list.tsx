import { kinds } from '@kladde/shared/policies/edition';
import { kindLabels } from '@kladde/shared/policies/phrases';
import { textFields } from '@kladde/shared/policies/records';
import { render } from '@kladde/shared/policies/render';
import { textsOf } from '@kladde/shared/policies/text/blocks';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Search from 'lucide-solid/icons/search';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { t } from '../base/language/locale';
import { Badge } from '../ui/feedback/badge';
import { EmptyState } from '../ui/feedback/empty-state';
import { TextField } from '../ui/fields/text-field';
import { createAddressState } from '../ui/layout/address-state';
import { Card } from '../ui/layout/card';
import { List, ListRow } from '../ui/lists/list';
import type { Library } from './library';
import { libraryWords } from './phrases';

const search: Phrase = { de: 'In allen Texten suchen', en: 'Search all texts' };
const EXCERPT_LENGTH = 140;

function excerptOf(texts: readonly string[], word: string): string | undefined {
  const text = word && texts.find((one) => one.toLowerCase().includes(word));
  if (!text) return undefined;
  const start = Math.max(0, text.lastIndexOf(' ', text.toLowerCase().indexOf(word) - EXCERPT_LENGTH / 3));
  const end = start + EXCERPT_LENGTH;
  return (start > 0 ? '…' : '') + text.slice(start, end) + (end < text.length ? '…' : '');
}

export function DocumentList(props: { library: Library }): JSX.Element {
  const { library } = props;
  const [query, setQuery] = createAddressState('q');
  const words = (): string[] => query().toLowerCase().trim().split(/\s+/);
  const documents = createMemo(() =>
    library.edition().documents.map((document) => {
      const { title, blocks } = render(document, library.edition());
      const texts = textsOf(blocks);
      return { ...document, title, texts, searched: [title, ...texts].join('\n').toLowerCase() };
    }),
  );
  const found = createMemo(() =>
    documents().filter(({ searched }) => words().every((word) => searched.includes(word))),
  );

  return (
    <>
      <TextField
        hideLabel
        type="search"
        icon={Search}
        label={t(search)}
        placeholder={t(search)}
        value={query()}
        onChange={setQuery}
      />
      <Show when={found().length === 0}>
        <EmptyState icon={Search} title={t(libraryWords.nothingFound)}>
          {t(libraryWords.widenSearch)}
        </EmptyState>
      </Show>
      <For each={kinds.filter((kind) => found().some((document) => document.kind === kind))}>
        {(kind) => (
          <Card flush title={t(kindLabels[kind])}>
            <List>
              <For each={found().filter((document) => document.kind === kind)}>
                {({ slug, title, texts }) => (
                  <ListRow
                    title={title}
                    href={library.address(`/${slug}`)}
                    detail={excerptOf(texts, words()[0] ?? '')}
                    trailing={
                      <>
                        <Show when={library.policy(slug)[textFields[library.locale]]}>
                          <Badge>{t(libraryWords.edited)}</Badge>
                        </Show>
                        <Show when={library.policy(slug).protectionOverride}>
                          {(level) => <Badge tone="accent">{level()}</Badge>}
                        </Show>
                      </>
                    }
                  />
                )}
              </For>
            </List>
          </Card>
        )}
      </For>
    </>
  );
}
