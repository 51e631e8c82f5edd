import { policyWords } from '@kladde/shared/policies/phrases';
import type { PolicyVersion, Status } from '@kladde/shared/policies/records';
import { nextStatuses, obstacleToApproval } from '@kladde/shared/policies/status';
import { titleOf } from '@kladde/shared/policies/templates/schema';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Download from 'lucide-solid/icons/download';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { formatDayOf } from '../../base/language/format';
import { locale, t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button, IconButton } from '../../ui/controls/button';
import { ConfirmDialog } from '../../ui/controls/dialog';
import { Banner } from '../../ui/feedback/banner';
import { attempt } from '../../ui/feedback/toast';
import { Card } from '../../ui/layout/card';
import { Cluster, Stack } from '../../ui/layout/layout';
import { List, ListRow } from '../../ui/lists/list';
import type { Library } from '../library';
import { StatusBadge } from '../status-badge';
import { postToLibrary } from '../writes';

const phrases = {
  question: { de: 'Version {name} freigeben?', en: 'Approve version {name}?' },
  consequence: {
    de: 'Das Handbuch wird in beiden Sprachen mit Ihrem Namen und dem heutigen Datum festgeschrieben. Das lässt sich nicht zurücknehmen.',
    en: 'The handbook is frozen in both languages, with your name and today’s date. This cannot be undone.',
  },
  version: { de: 'Version {name}', en: 'Version {name}' },
  download: { de: 'Version {name} herunterladen', en: 'Download version {name}' },
} satisfies Record<string, Phrase>;

const meanings: Record<Status, Phrase> = {
  Draft: { de: 'Ein Entwurf ist noch nicht verbindlich.', en: 'A draft is not binding yet.' },
  'In review': { de: 'Das Handbuch wartet auf seine Freigabe.', en: 'The handbook is waiting for approval.' },
  Approved: { de: 'Diese Version ist verbindlich.', en: 'This version is binding.' },
};

const moves: Record<Status, Phrase> = {
  Draft: { de: 'Zurück zum Entwurf', en: 'Back to draft' },
  'In review': { de: 'Zur Prüfung geben', en: 'Send for review' },
  Approved: { de: 'Freigeben', en: 'Approve' },
};

export function StatusCard(props: { library: Library }): JSX.Element {
  const { library } = props;
  const store = useStore();
  const [moving, setMoving] = createSignal<Status>();
  /** An approval holds only for the state on which the question was asked. */
  const [asked, setAsked] = createSignal<number>();
  const status = (): Status => library.record().status;
  const obstacle = (): Phrase | undefined =>
    status() === 'Approved'
      ? undefined
      : obstacleToApproval(library.record(), store.all('policyVersions'))?.phrase;
  const offered = (): Status[] =>
    nextStatuses[status()].filter((to) =>
      store.may(to === 'Approved' ? 'policies.approve' : 'policies.write'),
    );

  async function move(to: Status): Promise<void> {
    const { version: baseVersion } = library.record();
    if (to === 'Approved') return void setAsked(baseVersion);
    setMoving(to);
    await attempt(() => postToLibrary(store, library, '/transition', { to, baseVersion }));
    setMoving(undefined);
  }

  return (
    <Card title={titleOf('DOC_STATUS', locale())} actions={<StatusBadge status={status()} />}>
      <Stack gap={3}>
        <p class="muted">{t(meanings[status()])}</p>
        <Show when={offered().length > 0}>
          <Show when={obstacle()}>{(phrase) => <Banner tone="warning">{phrase()[locale()]}</Banner>}</Show>
          <Cluster>
            <For each={offered()}>
              {(to) => (
                <Button
                  busy={moving() === to}
                  disabled={to === 'Approved' && Boolean(obstacle())}
                  onClick={() => move(to)}
                >
                  {t(moves[to])}
                </Button>
              )}
            </For>
          </Cluster>
        </Show>
      </Stack>
      <ConfirmDialog
        open={asked() !== undefined}
        onClose={() => setAsked(undefined)}
        title={t(phrases.question, { name: library.edition().values.DOC_VERSION ?? '' })}
        description={t(phrases.consequence)}
        confirmLabel={t(moves.Approved)}
        onConfirm={() => postToLibrary(store, library, '/approve', { baseVersion: asked() })}
      />
    </Card>
  );
}

export function VersionsCard(props: { onDownload: (version: PolicyVersion) => void }): JSX.Element {
  const store = useStore();
  const versions = (): PolicyVersion[] =>
    store.all('policyVersions').toSorted((a, b) => b.ordinal - a.ordinal);
  return (
    <Show when={versions().length > 0}>
      <Card flush title={t(policyWords.versions)}>
        <List>
          <For each={versions()}>
            {(version) => (
              <ListRow
                title={t(phrases.version, { name: version.name })}
                detail={`${version.approverName} · ${formatDayOf(version.approvedAt)} · ${version.level}`}
                trailing={
                  <IconButton
                    icon={Download}
                    label={t(phrases.download, { name: version.name })}
                    onClick={() => props.onDownload(version)}
                  />
                }
              />
            )}
          </For>
        </List>
      </Card>
    </Show>
  );
}
