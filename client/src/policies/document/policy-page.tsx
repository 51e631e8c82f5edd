import type { EditionDocument } from '@kladde/shared/policies/edition';
import { type Level, levels } from '@kladde/shared/policies/levels';
import { notice, policyWords } from '@kladde/shared/policies/phrases';
import { textFields } from '@kladde/shared/policies/records';
import { render } from '@kladde/shared/policies/render';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useLocation } from '@solidjs/router';
import Pencil from 'lucide-solid/icons/pencil';
import { createMemo, createSignal, type JSX, onMount, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { LinkButton } from '../../ui/controls/button';
import { Badge } from '../../ui/feedback/badge';
import { attempt, toast } from '../../ui/feedback/toast';
import { Select } from '../../ui/fields/select';
import { Card } from '../../ui/layout/card';
import { Page } from '../../ui/layout/page';
import { isFieldAddress } from '../../ui/layout/shell-name';
import { words } from '../../ui/phrases';
import { LanguageChoice } from '../language-choice';
import type { Library } from '../library';
import { libraryWords } from '../phrases';
import { StatusBadge } from '../status-badge';
import { patchPolicy } from '../writes';
import { PolicyText } from './policy-text';
import { WithDocument } from './with-document';

const phrases = {
  ownLevel: { de: 'Prüfstufe dieses Dokuments', en: 'Level of this document' },
  asLibrary: { de: 'Wie das Handbuch ({level})', en: 'As the handbook ({level})' },
} satisfies Record<string, Phrase>;

function Override(props: { library: Library; slug: string }): JSX.Element {
  const { library, slug } = props;
  const store = useStore();
  const [sent, setSent] = createSignal<Level | ''>();

  async function choose(level: Level | ''): Promise<void> {
    const change = { baseVersion: library.policy(slug).version, protection_override: level || null };
    setSent(level);
    if (await attempt(() => patchPolicy(store, library, slug, change))) toast(t(libraryWords.saved));
    setSent(undefined);
  }

  return (
    <div class="policy-override">
      <Select<Level | ''>
        label={t(phrases.ownLevel)}
        hint={library.record().status === 'Draft' ? undefined : t(libraryWords.startsDraft)}
        placeholder={t(phrases.asLibrary, { level: library.record().level })}
        options={levels.map((value) => ({ value, label: value }))}
        value={sent() ?? library.policy(slug).protectionOverride}
        onChange={choose}
      />
    </div>
  );
}

function Reading(props: { library: Library; document: EditionDocument }): JSX.Element {
  const { library } = props;
  const { slug } = props.document;
  const store = useStore();
  const { pathname, hash } = useLocation();
  const mayWrite = (): boolean => !isFieldAddress(pathname) && store.may('policies.write');
  const rendered = createMemo(() => render(props.document, library.edition()));
  // The text arrives after the router has looked for the place that the address names.
  onMount(() => requestAnimationFrame(() => document.getElementById(hash.slice(1))?.scrollIntoView()));

  return (
    <Page
      width="narrow"
      title={rendered().title}
      back={{ href: library.address(), label: t(libraryWords.title) }}
      meta={
        <>
          <StatusBadge status={library.record().status} />
          <span>{`${t(policyWords.level)} ${props.document.level}`}</span>
          <Show when={library.policy(slug)[textFields[library.locale]]}>
            <Badge>{t(libraryWords.edited)}</Badge>
          </Show>
        </>
      }
      actions={
        <>
          <LanguageChoice library={library} />
          <Show when={mayWrite()}>
            <LinkButton icon={Pencil} href={library.address(`/${slug}/edit`)}>
              {t(words.edit)}
            </LinkButton>
          </Show>
        </>
      }
    >
      <Show when={mayWrite()}>
        <Override library={library} slug={slug} />
      </Show>
      <Card>
        <PolicyText blocks={rendered().blocks} locale={library.locale} />
      </Card>
      <p class="muted small">{t(notice)}</p>
    </Page>
  );
}

export default function PolicyPage(): JSX.Element {
  return (
    <WithDocument>{(library, document) => <Reading library={library} document={document()} />}</WithDocument>
  );
}
