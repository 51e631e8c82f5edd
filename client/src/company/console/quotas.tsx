import {
  isUsedUp,
  MAX_QUOTA_FACTOR,
  type QuotaName,
  quotaNames,
  type UserQuotas,
} from '@kladde/shared/company/console/quotas';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { formatDateTime } from '../../base/language/format';
import { locale, plural, t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { Button, LinkButton } from '../../ui/controls/button';
import { ConfirmDialog } from '../../ui/controls/dialog';
import { Badge } from '../../ui/feedback/badge';
import { ProgressBar } from '../../ui/feedback/progress-bar';
import { attempt, toast } from '../../ui/feedback/toast';
import { Select } from '../../ui/fields/select';
import { Card } from '../../ui/layout/card';
import { Cluster, Grid, Stack } from '../../ui/layout/layout';
import { createAnswer, readList } from './live';
import { Answered } from './live-rows';

const MIB = 1024 * 1024;

const labels: Record<QuotaName, Phrase> = {
  openOperations: { de: 'Offene Operationen', en: 'Open operations' },
  refused: { de: 'Nicht übernommen', en: 'Not accepted' },
  unattached: { de: 'Dateien ohne Eintrag', en: 'Files with no record' },
  dailyData: { de: 'Änderungen in 24 h', en: 'Changes in 24 h' },
  dailyFiles: { de: 'Dateien in 24 h', en: 'Files in 24 h' },
};

const phrases = {
  purpose: {
    de: 'Kontingente begrenzen, was eine Person auf dem Server ablegen kann. Ist eines ausgeschöpft, bleibt ihre Arbeit auf dem Gerät und wird gesendet, sobald wieder Platz ist.',
    en: 'Quotas limit what one person can leave on the server. While one is used up, their work stays on the device, and it is sent as soon as there is room.',
  },
  of: { de: '{used} von {limit}', en: '{used} of {limit}' },
  usedUp: { de: 'Ausgeschöpft', en: 'Used up' },
  resets: { de: 'Die 24 Stunden enden {at}.', en: 'The 24 hours end {at}.' },
  factor: { de: 'Größe der Kontingente', en: 'Size of the quotas' },
  standard: { de: 'Standard', en: 'Standard' },
  times: { de: '{factor}-fach', en: '{factor} times' },
  look: { de: 'Protokoll', en: 'Log' },
  clearRefused: { de: 'Nicht Übernommenes löschen', en: 'Delete what was not accepted' },
  clearFiles: { de: 'Dateien ohne Eintrag löschen', en: 'Delete files with no record' },
  refusedConsequence: {
    de: 'Der Inhalt aller Änderungen dieser Person, die nicht übernommen wurden, wird vom Server gelöscht. Das lässt sich nicht rückgängig machen.',
    en: 'The content of all changes of this person that were not accepted is deleted from the server. This cannot be undone.',
  },
  filesConsequence: {
    de: 'Gelöscht werden die Dateien dieser Person, die vor über 24 Stunden ankamen und zu keinem Eintrag gehören, auch die von entfernten Dokumenten. Das lässt sich nicht rückgängig machen.',
    en: 'This deletes the files of this person that arrived over 24 hours ago and belong to no record, those of removed documents too. This cannot be undone.',
  },
  confirm: { de: 'Löschen', en: 'Delete' },
} satisfies Record<string, Phrase>;

const stillOpen = {
  one: {
    de: '1 Operation ist noch offen und wird dabei verworfen. Entscheiden Sie sie vorher, wenn sie Arbeit enthält.',
    en: '1 operation is still open, and is discarded with it. Settle it first if it holds work.',
  },
  other: {
    de: '{count} Operationen sind noch offen und werden dabei verworfen. Entscheiden Sie vorher die, die Arbeit enthalten.',
    en: '{count} operations are still open, and are discarded with it. First settle those that hold work.',
  },
};
const deletedFiles = {
  one: { de: '1 Datei gelöscht', en: '1 file deleted' },
  other: { de: '{count} Dateien gelöscht', en: '{count} files deleted' },
};

function detailOf(user: UserQuotas, quota: QuotaName): string {
  const isCount = quota === 'openOperations';
  const amount = (value: number): string =>
    (isCount ? value : Math.ceil((10 * value) / MIB) / 10).toLocaleString(locale());
  const detail = t(phrases.of, { used: amount(user[quota].used), limit: amount(user[quota].limit) });
  return isCount ? detail : `${detail} MiB`;
}

function isHeldBack(user: UserQuotas): boolean {
  return quotaNames.some((quota) => isUsedUp(user[quota]));
}

function UserCard(props: { user: UserQuotas; onChange: () => void }): JSX.Element {
  const [asking, ask] = createSignal<'refused' | 'files'>();
  const factors = (): { value: string; label: string }[] =>
    Array.from({ length: MAX_QUOTA_FACTOR }, (_, index) => ({
      value: String(index + 1),
      label: index === 0 ? t(phrases.standard) : t(phrases.times, { factor: index + 1 }),
    }));
  const post = <Answer,>(action: string, body?: object): Promise<Answer> =>
    api.post<Answer>(`/admin/sync/users/${props.user.id}/${action}`, body).finally(props.onChange);

  async function clearFiles(): Promise<void> {
    const { deleted } = await post<{ deleted: number }>('clear-unattached');
    toast(plural(deletedFiles, deleted));
  }

  return (
    <Card
      title={props.user.name}
      actions={
        <Show when={isHeldBack(props.user)}>
          <Badge tone="danger">{t(phrases.usedUp)}</Badge>
        </Show>
      }
    >
      <Stack gap={3}>
        <For each={quotaNames}>
          {(quota) => (
            <ProgressBar
              label={t(labels[quota])}
              value={props.user[quota].used}
              max={props.user[quota].limit}
              detail={detailOf(props.user, quota)}
            />
          )}
        </For>
        <Show when={props.user.resetsAt}>
          {(at) => <p class="muted small">{t(phrases.resets, { at: formatDateTime(at()) })}</p>}
        </Show>
        <Select
          label={t(phrases.factor)}
          options={factors()}
          value={String(props.user.factor)}
          onChange={(factor) => attempt(() => post('quota-factor', { factor: Number(factor) }))}
        />
        <Cluster>
          <LinkButton size="small" href={`/admin/sync?tab=log&userId=${props.user.id}`}>
            {t(phrases.look)}
          </LinkButton>
          <Show when={props.user.refused.used > 0}>
            <Button size="small" onClick={() => ask('refused')}>
              {t(phrases.clearRefused)}
            </Button>
          </Show>
          <Show when={props.user.unattached.used > 0}>
            <Button size="small" onClick={() => ask('files')}>
              {t(phrases.clearFiles)}
            </Button>
          </Show>
        </Cluster>
      </Stack>
      <ConfirmDialog
        danger
        open={asking() !== undefined}
        onClose={() => ask(undefined)}
        title={t(asking() === 'files' ? phrases.clearFiles : phrases.clearRefused)}
        description={props.user.name}
        confirmLabel={t(phrases.confirm)}
        onConfirm={() =>
          asking() === 'files'
            ? clearFiles()
            : post('clear-refused', { openOperations: props.user.openOperations.used })
        }
      >
        <p>{t(asking() === 'files' ? phrases.filesConsequence : phrases.refusedConsequence)}</p>
        <Show when={asking() === 'refused' && props.user.openOperations.used}>
          {(count) => (
            <p>
              <strong>{plural(stillOpen, count())}</strong>
            </p>
          )}
        </Show>
      </ConfirmDialog>
    </Card>
  );
}

/** The list is not live, so an administrator deletes only what was on the screen. */
export function Quotas(): JSX.Element {
  const users = createAnswer(async () => {
    const { items } = await readList<UserQuotas>('/admin/sync/users');
    return items.toSorted((a, b) => Number(isHeldBack(b)) - Number(isHeldBack(a)));
  });
  return (
    <Stack>
      <p class="muted">{t(phrases.purpose)}</p>
      <Answered answer={users}>
        {(loaded) => (
          <Grid min={340}>
            <For each={loaded().map(({ id }) => id)}>
              {(id) => (
                <Show when={loaded().find((user) => user.id === id)}>
                  {(user) => <UserCard user={user()} onChange={users.reload} />}
                </Show>
              )}
            </For>
          </Grid>
        )}
      </Answered>
    </Stack>
  );
}
