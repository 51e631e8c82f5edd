import { tableNamed } from '@kladde/shared/base/area';
import { labelsOfTable, speltOut } from '@kladde/shared/base/labels';
import { ownName } from '@kladde/shared/base/naming';
import type { DeviceState, MissingRecord, RestoreState } from '@kladde/shared/company/console/answers';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Download from 'lucide-solid/icons/download';
import { For, type JSX, Show } from 'solid-js';
import { download } from '../../../base/download';
import { formatDateTime } from '../../../base/language/format';
import { locale, t } from '../../../base/language/locale';
import { today } from '../../../base/language/time-zone';
import { Button } from '../../../ui/controls/button';
import { EmptyState } from '../../../ui/feedback/empty-state';
import { attempt } from '../../../ui/feedback/toast';
import { Card } from '../../../ui/layout/card';
import { Stack } from '../../../ui/layout/layout';
import { Description, DescriptionList } from '../../../ui/lists/description-list';
import { ListRow } from '../../../ui/lists/list';
import { words } from '../../../ui/phrases';
import { consoleParts } from '../../page-parts';
import { Values } from '../../sync/settling/change-content';
import { createLiveList, readList } from '../live';
import { LiveRows } from '../live-rows';
import { RestoreReview } from './restore-review';
import { WaitingChanges } from './waiting-changes';

const RECORDS = '/admin/sync/restore/records';

const phrases = {
  never: { de: 'Der Server wurde nie wiederhergestellt', en: 'The server has never been restored' },
  whatHappens: {
    de: 'Nach einer Wiederherstellung senden die Geräte ihre Arbeit der letzten 30 Tage von selbst erneut, sobald sich alle neu angemeldet haben. Die Geräte des Büros bringen auch Rechnungen und Zahlungen zurück.',
    en: 'After a restore, devices send their work of the last 30 days again by themselves, once their users have signed in again. The office’s devices also bring back invoices and payments.',
  },
  title: { de: 'Wiederherstellungen', en: 'Restores' },
  restored: { de: 'Wiederhergestellt', en: 'Restored' },
  detected: { de: 'Von einem Gerät bemerkt', en: 'Noticed by a device' },
  waiting: { de: 'Wartet auf andere Geräte', en: 'Waiting for other devices' },
  missing: { de: 'Fehlende Einträge', en: 'Missing records' },
  noneMissing: { de: 'Kein gemeldeter Eintrag fehlt', en: 'No reported record is missing' },
  aboutMissing: {
    de: 'Hier steht, was ein Gerät noch kannte und kein Gerät zurückgebracht hat, damit Sie es neu erfassen können.',
    en: 'What a device still knew, and no device has brought back, is listed here so that you can enter it again.',
  },
  reported: { de: 'Gemeldet von {name}, {at}', en: 'Reported by {name}, {at}' },
  content: { de: 'Inhalt', en: 'Content' },
} satisfies Record<string, Phrase>;

async function downloadAll(): Promise<void> {
  const { items } = await readList<MissingRecord>(RECORDS);
  download(
    new Blob([JSON.stringify(items, null, 2)], { type: 'application/json' }),
    `kladde-missing-${today()}.json`,
  );
}

function MissingRow(props: { missing: MissingRecord }): JSX.Element {
  const title = ({ collection: table, record: row }: MissingRecord): string =>
    ownName(table, row, locale()) || t(tableNamed(table)?.label ?? speltOut(table));
  const content = ({ version, ...fields }: MissingRecord['record']): object => fields;
  return (
    <ListRow
      title={title(props.missing)}
      detail={t(phrases.reported, {
        name: props.missing.reportedBy ?? '–',
        at: formatDateTime(props.missing.reportedAt),
      })}
    >
      <details class="console-data">
        <summary>{t(phrases.content)}</summary>
        <Values labels={labelsOfTable(props.missing.collection)} of={content(props.missing.record)} />
      </details>
    </ListRow>
  );
}

interface RestoreProps {
  state: RestoreState;
  devices: readonly DeviceState[];
}

function AfterRestore(props: RestoreProps): JSX.Element {
  const records = createLiveList<MissingRecord>(RECORDS);
  // Each epoch that one restore ends has the same time.
  const restores = (): [string, 'restored' | 'detected'][] => [
    ...new Map(props.state.formerEpochs.map(({ endedAt, cause }) => [endedAt, cause])),
  ];
  const absent = (): DeviceState[] =>
    props.devices.filter(
      ({ lastContactAt, revokedAt }) =>
        !revokedAt && lastContactAt < (props.state.formerEpochs[0]?.endedAt ?? ''),
    );
  return (
    <Stack>
      <Show when={props.state.openChecks[0]}>
        {(step) => <RestoreReview step={step()} devices={props.devices} />}
      </Show>
      <Show when={props.state.waitingChanges.length > 0}>
        <WaitingChanges changes={props.state.waitingChanges} />
      </Show>
      {consoleParts
        .all()
        .map(({ RestoreCard }) => RestoreCard && <RestoreCard state={props.state} absent={absent()} />)}
      <Card title={t(phrases.title)}>
        <Stack gap={3}>
          <p class="muted">{t(phrases.whatHappens)}</p>
          <DescriptionList>
            <For each={restores()}>
              {([endedAt, cause]) => (
                <Description term={t(phrases[cause])}>{formatDateTime(endedAt)}</Description>
              )}
            </For>
            <Description term={t(phrases.waiting)}>
              <Show when={props.state.waitingReplays} fallback={0}>
                <a href="/admin/sync?tab=log&status=waiting">{props.state.waitingReplays}</a>
              </Show>
            </Description>
          </DescriptionList>
        </Stack>
      </Card>
      <LiveRows
        list={records}
        title={t(phrases.missing)}
        actions={
          <Show when={props.state.missingRecords}>
            <Button size="small" icon={Download} onClick={() => attempt(downloadAll)}>
              {t(words.download)}
            </Button>
          </Show>
        }
        empty={
          <EmptyState compact title={t(phrases.noneMissing)}>
            {t(phrases.aboutMissing)}
          </EmptyState>
        }
      >
        {(missing) => <MissingRow missing={missing()} />}
      </LiveRows>
    </Stack>
  );
}

export function Restore(props: RestoreProps): JSX.Element {
  return (
    <Show
      when={props.state.formerEpochs.length > 0}
      fallback={<EmptyState title={t(phrases.never)}>{t(phrases.whatHappens)}</EmptyState>}
    >
      <AfterRestore {...props} />
    </Show>
  );
}
