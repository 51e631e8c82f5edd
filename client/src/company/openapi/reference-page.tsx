import Download from 'lucide-solid/icons/download';
import Search from 'lucide-solid/icons/search';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { download } from '../../base/download';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { Button } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { EmptyState } from '../../ui/feedback/empty-state';
import { explain } from '../../ui/feedback/failure';
import { TextField } from '../../ui/fields/text-field';
import { createAddressState } from '../../ui/layout/address-state';
import { Card } from '../../ui/layout/card';
import { Page } from '../../ui/layout/page';
import { type ApiDocument, entriesOf, matches, SYNC_CHAPTER } from './document';
import { EntryView } from './entry';
import { Prose } from './fields';
import { phrases } from './phrases';
import './reference.css';

function Basics(props: { text: string }): JSX.Element {
  const topics = props.text.split(/^## /m).filter(Boolean);
  return (
    <div class="api-basics" lang="en">
      <For each={topics.map((topic) => topic.trim().split('\n'))}>
        {([title, ...lines]) => (
          <Card title={title}>
            <p>
              <Prose text={lines.join(' ')} />
            </p>
          </Card>
        )}
      </For>
    </div>
  );
}

function Reference(props: { document: ApiDocument }): JSX.Element {
  const entries = entriesOf(props.document);
  const chapters = [...props.document.tags.map(({ name }) => name), SYNC_CHAPTER];
  const [chapter] = createAddressState('chapter');
  const [search, setSearch] = createAddressState('q');
  const shown = createMemo(() =>
    entries.filter((entry) => (search() ? matches(entry, search()) : entry.chapter === chapter())),
  );
  const current = (name: string): 'true' | undefined =>
    !search() && chapter() === name ? 'true' : undefined;
  return (
    <div class="api-reference">
      <nav aria-label={t(phrases.chapters)}>
        <a href="/developers" aria-current={current('')}>
          {t(phrases.basics)}
        </a>
        <For each={chapters}>
          {(name) => (
            <a
              href={`/developers?${new URLSearchParams({ chapter: name })}`}
              aria-current={current(name)}
              lang="en"
            >
              {name} <span>{entries.filter((entry) => entry.chapter === name).length}</span>
            </a>
          )}
        </For>
      </nav>
      <div class="api-content">
        <TextField
          type="search"
          label={t(phrases.search)}
          placeholder={t(phrases.search)}
          hideLabel
          icon={Search}
          value={search()}
          onChange={setSearch}
        />
        <Show when={search() || chapter()} fallback={<Basics text={props.document.info.description} />}>
          <Card title={search() ? t(phrases.found) : chapter()} flush>
            <For each={shown()} fallback={<EmptyState title={t(phrases.nothing)} icon={Search} compact />}>
              {(entry) => <EntryView entry={entry} document={props.document} />}
            </For>
          </Card>
        </Show>
      </div>
    </div>
  );
}

export default function ReferencePage(): JSX.Element {
  const [document, setDocument] = createSignal<ApiDocument>();
  const [failure, setFailure] = createSignal<string>();

  function load(): void {
    setFailure(undefined);
    api.get<ApiDocument>('/openapi.json').then(setDocument, (error) => setFailure(explain(error)));
  }

  function save(): void {
    download(new Blob([JSON.stringify(document(), null, 2)], { type: 'application/json' }), 'openapi.json');
  }

  load();
  return (
    <Page
      title={t(phrases.title)}
      meta={t(phrases.lead)}
      actions={
        <Button icon={Download} disabled={!document()} onClick={save}>
          {t(phrases.download)}
        </Button>
      }
    >
      <Show when={failure()}>
        <Banner tone="warning" actions={<Button onClick={load}>{t(phrases.retry)}</Button>}>
          {failure()}
        </Banner>
      </Show>
      <Show
        when={document()}
        keyed
        fallback={failure() ? undefined : <p class="muted">{t(phrases.loading)}</p>}
      >
        {(loaded) => <Reference document={loaded} />}
      </Show>
    </Page>
  );
}
