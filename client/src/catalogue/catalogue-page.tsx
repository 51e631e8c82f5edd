import { articleFields } from '@kladde/shared/catalogue/list-import/fields';
import { type Article, articleKindLabels, articleKinds } from '@kladde/shared/catalogue/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useLocation } from '@solidjs/router';
import Package from 'lucide-solid/icons/package';
import Plus from 'lucide-solid/icons/plus';
import Truck from 'lucide-solid/icons/truck';
import { createMemo, type JSX, Show } from 'solid-js';
import { formatPrice } from '../base/language/format';
import { t } from '../base/language/locale';
import { ImportLink } from '../company/list-import/import-link';
import { useStore } from '../store/store';
import { Button, LinkButton } from '../ui/controls/button';
import { Dialog } from '../ui/controls/dialog';
import { Badge } from '../ui/feedback/badge';
import { EmptyState } from '../ui/feedback/empty-state';
import { Select } from '../ui/fields/select';
import { createAddressState } from '../ui/layout/address-state';
import { Card } from '../ui/layout/card';
import { Page } from '../ui/layout/page';
import { SearchFilterBar } from '../ui/lists/search-filter-bar';
import { type Column, DataTable } from '../ui/tables/data-table';
import { ArticleForm } from './article-form';
import { articleExport } from './list-import/article-export';
import { catalogueWords } from './phrases';
import { matchArticles } from './search-articles';
import { WholesaleMatches } from './wholesale-matches';

const phrases = {
  new: { de: 'Neuer Artikel', en: 'New article' },
  edit: { de: 'Artikel bearbeiten', en: 'Edit article' },
  filter: { de: 'Artikel suchen', en: 'Search articles' },
  filterBy: { de: 'Nummer, Bezeichnung, EAN', en: 'Number, description, EAN' },
  allKinds: { de: 'Alle Arten', en: 'All kinds' },
  none: { de: 'Noch keine Artikel', en: 'No articles yet' },
  start: {
    de: 'Legen Sie Material, Lohnsätze und Leistungen an, oder importieren Sie sie.',
    en: 'Create materials, labour rates and services, or import them.',
  },
  noMatches: { de: 'Keine Treffer im eigenen Katalog', en: 'No matches in your own catalogue' },
} satisfies Record<string, Phrase>;

function textColumn(id: 'number' | 'unit' | 'supplier', width: string): Column<Article> {
  return {
    id,
    header: t(articleFields[id].label),
    width,
    cell: (article) => article[id],
    sortBy: (article) => article[id],
  };
}

function priceColumn(id: 'unitPrice' | 'purchasePrice'): Column<Article> {
  return {
    id,
    header: t(articleFields[id].label),
    width: '136px',
    align: 'end',
    cell: ({ [id]: price }) => price && formatPrice(price),
    sortBy: ({ [id]: price }) => price && Number(price),
  };
}

function columns(): Column<Article>[] {
  return [
    { ...textColumn('number', '140px'), phone: 'detail' },
    {
      id: 'description',
      header: t(articleFields.description.label),
      phone: 'title',
      cell: ({ description, active }) => (
        <>
          {description} {!active && <Badge>{t(catalogueWords.inactive)}</Badge>}
        </>
      ),
      sortBy: ({ description }) => description,
    },
    {
      id: 'kind',
      header: t(articleFields.kind.label),
      width: '96px',
      wideOnly: true,
      phone: 'detail',
      cell: ({ kind }) => t(articleKindLabels[kind]),
      sortBy: ({ kind }) => t(articleKindLabels[kind]),
    },
    { ...textColumn('supplier', '17%'), wideOnly: true },
    { ...textColumn('unit', '90px'), phone: 'detail' },
    priceColumn('purchasePrice'),
    { ...priceColumn('unitPrice'), phone: 'aside' },
  ];
}

export default function CataloguePage(): JSX.Element {
  const store = useStore();
  const location = useLocation();
  const [query, setQuery] = createAddressState('q');
  const [kind, setKind] = createAddressState('kind');
  const [opened, setOpened] = createAddressState('article', 'push');
  const rows = createMemo(() =>
    matchArticles(store.all('articles'), query()).filter(
      (article) => kind() === '' || article.kind === kind(),
    ),
  );
  const isFiltered = (): boolean => query() !== '' || kind() !== '';
  const mayWrite = (): boolean => store.may('catalogue.write');

  function addressOf({ id }: Article): string {
    const search = new URLSearchParams(location.search);
    search.set('article', id);
    return `/catalogue?${search}`;
  }

  return (
    <Page
      title={t(catalogueWords.catalogue)}
      width="full"
      actions={
        <Show when={mayWrite()}>
          <LinkButton href="/catalogue/suppliers" icon={Truck}>
            {t(catalogueWords.suppliers)}
          </LinkButton>
          <ImportLink href="/catalogue/import" right="catalogue.write" />
          <Button variant="primary" icon={Plus} onClick={() => setOpened('new')}>
            {t(phrases.new)}
          </Button>
        </Show>
      }
    >
      <SearchFilterBar words={phrases} query={query()} onQuery={setQuery}>
        <Select
          label={t(articleFields.kind.label)}
          hideLabel
          placeholder={t(phrases.allKinds)}
          options={articleKinds.map((value) => ({ value, label: t(articleKindLabels[value]) }))}
          value={kind()}
          onChange={setKind}
        />
      </SearchFilterBar>
      <Card flush>
        <DataTable
          label={t(catalogueWords.catalogue)}
          rows={rows()}
          columns={columns()}
          exportColumns={articleExport()}
          href={mayWrite() ? addressOf : undefined}
          defaultSort={query() ? undefined : 'description'}
          empty={
            <EmptyState icon={Package} title={t(isFiltered() ? phrases.noMatches : phrases.none)}>
              {!isFiltered() && t(phrases.start)}
            </EmptyState>
          }
        />
      </Card>
      <WholesaleMatches query={query()} />
      <Dialog
        open={mayWrite() && (opened() === 'new' || store.get('articles', opened()) !== undefined)}
        onClose={() => setOpened('')}
        title={t(opened() === 'new' ? phrases.new : phrases.edit)}
      >
        <ArticleForm article={store.get('articles', opened())} onDone={() => setOpened('')} />
      </Dialog>
    </Page>
  );
}
