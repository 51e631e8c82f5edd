import { notice, policyWords } from '@kladde/shared/policies/phrases';
import type { PolicyVersion } from '@kladde/shared/policies/records';
import { missingNames, titleOf } from '@kladde/shared/policies/templates/schema';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useLocation } from '@solidjs/router';
import Download from 'lucide-solid/icons/download';
import ListChecks from 'lucide-solid/icons/list-checks';
import Settings from 'lucide-solid/icons/settings';
import { createSignal, type JSX, Show } from 'solid-js';
import { locale, t } from '../base/language/locale';
import { useStore } from '../store/store';
import { Button, LinkButton } from '../ui/controls/button';
import { Banner } from '../ui/feedback/banner';
import { Split } from '../ui/layout/layout';
import { Page } from '../ui/layout/page';
import { isFieldAddress } from '../ui/layout/shell-name';
import { StatusCard, VersionsCard } from './document/status-card';
import { DocumentList } from './document-list';
import { DownloadDialog } from './download-dialog';
import { Indicators } from './indicators';
import { type Library, WithLibrary } from './library';
import { libraryWords } from './phrases';

const phrases = {
  handbook: { de: 'Handbuch herunterladen', en: 'Download the handbook' },
  welcome: { de: 'Machen Sie daraus Ihr Handbuch', en: 'Make this handbook your own' },
  invitation: {
    de: 'Der Assistent fragt nach Ihrem Betrieb und setzt die Antworten in alle Texte ein.',
    en: 'The wizard asks about your business, and puts the answers into every text.',
  },
  start: { de: 'Assistent starten', en: 'Start the wizard' },
} satisfies Record<string, Phrase>;

function Overview(props: { library: Library }): JSX.Element {
  const { library } = props;
  const store = useStore();
  const inOffice = !isFieldAddress(useLocation().pathname);
  const mayWrite = (): boolean => inOffice && store.may('policies.write');
  const [wanted, setWanted] = createSignal<{ version?: PolicyVersion }>();
  return (
    <Page
      title={t(libraryWords.title)}
      meta={`${titleOf('DOC_VERSION', locale())} ${library.edition().values.DOC_VERSION} · ${t(policyWords.level)} ${library.record().level}`}
      actions={
        <>
          <Show when={mayWrite()}>
            <LinkButton icon={Settings} href="/policies/setup">
              {t(libraryWords.setup)}
            </LinkButton>
          </Show>
          <Show when={inOffice}>
            <LinkButton icon={ListChecks} href={library.address('/coverage')}>
              {t(policyWords.coverage)}
            </LinkButton>
          </Show>
          <Button variant="primary" icon={Download} onClick={() => setWanted({})}>
            {t(phrases.handbook)}
          </Button>
        </>
      }
    >
      <Show when={mayWrite() && missingNames(library.record().answers).length > 0}>
        <Banner
          title={t(phrases.welcome)}
          actions={<LinkButton href="/policies/setup">{t(phrases.start)}</LinkButton>}
        >
          {t(phrases.invitation)}
        </Banner>
      </Show>
      <Show when={inOffice}>
        <Indicators shipped={library.shipped} />
      </Show>
      <Split
        asideFirst
        aside={
          <>
            <StatusCard library={library} />
            <VersionsCard onDownload={(version) => setWanted({ version })} />
          </>
        }
      >
        <DocumentList library={library} />
        <p class="muted small">{t(notice)}</p>
      </Split>
      <Show when={wanted()} keyed>
        {({ version }) => (
          <DownloadDialog locale={library.locale} version={version} onClose={() => setWanted(undefined)} />
        )}
      </Show>
    </Page>
  );
}

export default function LibraryPage(): JSX.Element {
  return <WithLibrary>{(library) => <Overview library={library} />}</WithLibrary>;
}
