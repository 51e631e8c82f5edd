import type { SearchIndex } from '@kladde/shared/company/search/search-index';
import { isSearched, type SearchResult } from '@kladde/shared/company/search/sources';
import { entryOf } from '@kladde/sync-protocol/maps';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type Accessor, createEffect, createMemo, createSignal, onCleanup } from 'solid-js';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { type Store, useStore } from '../../store/store';
import { explain } from '../../ui/feedback/failure';
import { attempt } from '../../ui/feedback/toast';
import type { ShellName } from '../../ui/layout/shell-name';
import { type Older, type ResultKind, resultKinds } from './kinds';
import type { LiveIndex } from './live-index';
import { recentRecords } from './recent';

const PER_GROUP = 6;
const ASK_AFTER_MS = 300;

const failed: Phrase = { de: '{older} fehlen: {cause}', en: '{older} are missing: {cause}' };
const recently: Phrase = { de: 'Zuletzt geöffnet', en: 'Recently opened' };

export interface Choice extends SearchResult {
  readonly kind: ResultKind;
  readonly href: string;
}

interface Group {
  readonly heading: Phrase;
  readonly choices: readonly Choice[];
}

export interface Results {
  /** Undefined until the index is there. The group with the best result comes first. */
  readonly groups: Accessor<readonly Group[] | undefined>;
  /** Says which older results are missing, if the server could not be asked. */
  readonly missing: Accessor<string | undefined>;
}

function groupsIn(store: Store, index: SearchIndex, query: string, shell: ShellName): Group[] {
  function choiceOf(result: SearchResult): Choice[] {
    const kind = resultKinds.all().find(({ type }) => type === result.type);
    return kind ? [{ ...result, kind, href: kind.paths[shell] + result.id }] : [];
  }
  if (!query) {
    const recent = recentRecords().flatMap(({ table, id }) => index.get(table, id) ?? []);
    return [{ heading: recently, choices: recent.flatMap(choiceOf) }];
  }
  const found = index.find(query, ({ table }) => isSearched(table, store.hasModule), PER_GROUP);
  const byKind = new Map<ResultKind, Choice[]>();
  for (const choice of [...found].flatMap(choiceOf)) entryOf(byKind, choice.kind, () => []).push(choice);
  return [...byKind].map(([{ heading }, choices]) => ({ heading, choices }));
}

/** Asks the server for the results of one kind, and keeps those that the device does not have. */
function createOlder(
  store: Store,
  kind: ResultKind,
  { heading, offline, href }: Older,
  query: Accessor<string>,
): { group: Accessor<Group> } & Pick<Results, 'missing'> {
  const [answer, setAnswer] = createSignal<{ items?: SearchResult[]; failure?: string }>({});
  createEffect(() => {
    const q = query();
    setAnswer({});
    if (!q || !store.isOnline()) return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const outcome = await api
        .get<{ items: SearchResult[] }>('/search', { q, type: kind.type, limit: '200' })
        .catch((error: unknown) => ({ failure: explain(error) }));
      if (isCurrent) setAnswer(outcome);
    }, ASK_AFTER_MS);
    onCleanup(() => {
      isCurrent = false;
      clearTimeout(timer);
    });
  });
  return {
    group: () => ({
      heading,
      choices: (answer().items ?? [])
        .filter(({ id }) => !store.get(kind.table, id))
        .slice(0, PER_GROUP)
        .map((result) => ({ ...result, kind, href: href(result.id) })),
    }),
    missing() {
      const cause = answer().failure;
      return store.isOnline() ? cause && t(failed, { older: t(heading), cause }) : t(offline);
    },
  };
}

/** What the device finds at once, and below it, in the office, what only the server still has. */
export function createResults(query: Accessor<string>, shell: ShellName): Results {
  const store = useStore();
  const [live, setLive] = createSignal<LiveIndex>();
  const older = resultKinds
    .all()
    .flatMap((kind) => (kind.older && shell === 'office' ? createOlder(store, kind, kind.older, query) : []));
  void attempt(async () => {
    const { liveIndexOf } = await import('./live-index');
    setLive(() => liveIndexOf(store));
  });

  const onDevice = createMemo(() => {
    const index = live()?.();
    return index && groupsIn(store, index, query(), shell);
  });
  const groups = createMemo(() =>
    onDevice()
      ?.concat(older.map(({ group }) => group()))
      .filter(({ choices }) => choices.length > 0),
  );
  return { groups, missing: () => older.map(({ missing }) => missing()).find(Boolean) };
}
