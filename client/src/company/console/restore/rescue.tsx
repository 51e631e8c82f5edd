import { openRescueFile } from '@kladde/shared/company/console/rescue';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { RescueFile } from '@kladde/sync-protocol/rescue-file';
import FileUp from 'lucide-solid/icons/file-up';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { formatDateTime } from '../../../base/language/format';
import { t } from '../../../base/language/locale';
import { useStore } from '../../../store/store';
import { Button } from '../../../ui/controls/button';
import { Banner } from '../../../ui/feedback/banner';
import { explain } from '../../../ui/feedback/failure';
import { ProgressBar } from '../../../ui/feedback/progress-bar';
import { FileButton } from '../../../ui/fields/file-button';
import { Card } from '../../../ui/layout/card';
import { Cluster, Stack } from '../../../ui/layout/layout';
import { Description, DescriptionList } from '../../../ui/lists/description-list';
import { formatBytes } from '../device-words';
import { refresh } from '../live';
import { applyRescue, type RescueProgress } from './apply-rescue';

const phrases = {
  title: { de: 'Rettungsdatei einspielen', en: 'Apply a rescue file' },
  purpose: {
    de: 'Ein Gerät, das den Server nicht erreicht, kann seine nicht gesendete Arbeit unter „Synchronisation“ als Datei speichern. Hier wird sie im Namen der Person übernommen. Nichts wird doppelt gebucht, auch wenn das Gerät später selbst sendet.',
    en: 'A device that cannot reach the server can save its unsent work as a file, under “Sync”. Here it is applied in that person’s name. Nothing is doubled, even if the device later sends it too.',
  },
  choose: { de: 'Datei wählen', en: 'Choose a file' },
  person: { de: 'Arbeit von', en: 'Work of' },
  saved: { de: 'Gespeichert', en: 'Saved' },
  operations: { de: 'Operationen', en: 'Operations' },
  files: { de: 'Dateien', en: 'Files' },
  apply: { de: 'Einspielen', en: 'Apply' },
  applying: { de: 'Wird eingespielt', en: 'Applying' },
  progress: { de: '{done} von {total}', en: '{done} of {total}' },
  finished: { de: 'Die Datei ist eingespielt', en: 'The file has been applied' },
  notYet: { de: 'Die Datei ist noch nicht ganz eingespielt', en: 'The file has not been fully applied yet' },
  tally: {
    de: 'Übernommen: {applied}. Schon bekannt: {known}. Zu entscheiden: {open}.',
    en: 'Applied: {applied}. Already known: {known}. To be settled: {open}.',
  },
  awaitingUpdate: {
    de: 'Aus einer neueren Version von Kladde: {count}. Der Server bewahrt sie auf und übernimmt sie nach seinem Update.',
    en: 'From a newer version of Kladde: {count}. The server keeps these, and applies them once it is updated.',
  },
  refusedFile: { de: '„{name}“ wurde nicht übernommen', en: '“{name}” was not taken' },
} satisfies Record<string, Phrase>;

function Contents(props: { rescue: RescueFile }): JSX.Element {
  const store = useStore();
  const { userId, userName, exportedAt, operations, files } = props.rescue;
  const bytes = files.reduce((sum, { content }) => sum + content.length * 0.75, 0);
  return (
    <DescriptionList>
      {/* The id decides whose work it becomes, whatever name the file gives. */}
      <Description term={t(phrases.person)}>{store.get('users', userId)?.name ?? userName}</Description>
      <Description term={t(phrases.saved)}>{formatDateTime(exportedAt)}</Description>
      <Description term={t(phrases.operations)}>{operations.length}</Description>
      <Description term={t(phrases.files)}>
        {files.length > 0 ? `${files.length} (${formatBytes(bytes)})` : 0}
      </Description>
    </DescriptionList>
  );
}

export function Rescue(): JSX.Element {
  const store = useStore();
  const [rescue, setRescue] = createSignal<RescueFile>();
  const [tally, setTally] = createSignal<RescueProgress>();
  const [busy, setBusy] = createSignal(false);
  const [failure, setFailure] = createSignal<string>();
  const total = (): number => (rescue()?.operations.length ?? 0) + (rescue()?.files.length ?? 0);
  const isFinished = (): boolean => tally()?.done === total();

  async function step(work: () => Promise<unknown>): Promise<void> {
    setFailure(undefined);
    setTally(undefined);
    setBusy(true);
    await work().catch((error: unknown) => setFailure(explain(error)));
    setBusy(false);
  }

  function open([file]: File[]): void {
    setRescue(undefined);
    if (file) void step(async () => setRescue(await openRescueFile(file, store.me().tenantId)));
  }

  return (
    <Card title={t(phrases.title)}>
      <Stack>
        <p class="muted">{t(phrases.purpose)}</p>
        <Show when={rescue()} keyed>
          {(file) => <Contents rescue={file} />}
        </Show>
        <Show when={tally()}>
          {(counts) => (
            <Show
              when={isFinished()}
              fallback={
                <ProgressBar
                  label={t(phrases.applying)}
                  value={counts().done}
                  max={total()}
                  detail={t(phrases.progress, { done: counts().done, total: total() })}
                />
              }
            >
              <Banner
                tone={counts().open + counts().awaitingUpdate > 0 ? 'warning' : 'success'}
                title={t(counts().awaitingUpdate > 0 ? phrases.notYet : phrases.finished)}
              >
                {t(phrases.tally, { applied: counts().applied, known: counts().known, open: counts().open })}
                {counts().awaitingUpdate > 0 &&
                  ` ${t(phrases.awaitingUpdate, { count: counts().awaitingUpdate })}`}
              </Banner>
            </Show>
          )}
        </Show>
        <For each={tally()?.refusedFiles}>
          {({ name, refusal }) => (
            <Banner tone="danger" title={t(phrases.refusedFile, { name })}>
              {t(refusal.phrase)}
            </Banner>
          )}
        </For>
        <Show when={failure()}>
          <Banner tone="danger">{failure()}</Banner>
        </Show>
        <Cluster>
          <FileButton icon={FileUp} accept=".json,application/json" disabled={busy()} onFiles={open}>
            {t(phrases.choose)}
          </FileButton>
          <Show when={!isFinished() && rescue()} keyed>
            {(file) => (
              <Button
                variant="primary"
                busy={busy()}
                onClick={() => step(() => applyRescue(file, setTally).finally(refresh))}
              >
                {t(phrases.apply)}
              </Button>
            )}
          </Show>
        </Cluster>
      </Stack>
    </Card>
  );
}
