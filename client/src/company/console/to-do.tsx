import type { DeviceState, LoggedOperation, RestoreState } from '@kladde/shared/company/console/answers';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import CircleCheck from 'lucide-solid/icons/circle-check';
import { type JSX, type ParentProps, Show } from 'solid-js';
import { plural, t } from '../../base/language/locale';
import { LinkButton } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { EmptyState } from '../../ui/feedback/empty-state';
import { Stack } from '../../ui/layout/layout';
import { warningsOf } from './device-words';
import { createLiveList } from './live';
import { LiveRows } from './live-rows';
import { OperationRow } from './operation-row';
import { ReviewReminder } from './restore/review-reminder';

const phrases = {
  open: { de: 'Offene Operationen', en: 'Open operations' },
  nothing: { de: 'Nichts zu entscheiden', en: 'Nothing to settle' },
  about: {
    de: 'Was der Server nicht übernehmen konnte, wartet hier mit Inhalt und Grund.',
    en: 'Whatever the server could not apply waits here, with its content and the reason.',
  },
  locked: {
    de: 'Seit der Wiederherstellung sind die Rechnungsnummern gesperrt.',
    en: 'Invoice numbers have been locked since the restore.',
  },
  look: { de: 'Ansehen', en: 'Take a look' },
} satisfies Record<string, Phrase>;

const missing = {
  one: {
    de: 'Seit der Wiederherstellung fehlt 1 Eintrag.',
    en: '1 record has been missing since the restore.',
  },
  other: {
    de: 'Seit der Wiederherstellung fehlen {count} Einträge.',
    en: '{count} records have been missing since the restore.',
  },
};
const notBack = {
  one: {
    de: '1 Änderung ist seit der Wiederherstellung noch nicht zurück.',
    en: '1 change is not back yet since the restore.',
  },
  other: {
    de: '{count} Änderungen sind seit der Wiederherstellung noch nicht zurück.',
    en: '{count} changes are not back yet since the restore.',
  },
};
const warned = {
  one: { de: 'Bei 1 Gerät gibt es einen Hinweis.', en: '1 device has a warning.' },
  other: { de: 'Bei {count} Geräten gibt es Hinweise.', en: '{count} devices have warnings.' },
};

function Pointer(props: ParentProps<{ tab: string }>): JSX.Element {
  return (
    <Banner
      tone="warning"
      actions={
        <LinkButton size="small" href={`/admin/sync?tab=${props.tab}`}>
          {t(phrases.look)}
        </LinkButton>
      }
    >
      {props.children}
    </Banner>
  );
}

/** What needs the administrator. */
export function ToDo(props: { restore: RestoreState; devices: readonly DeviceState[] }): JSX.Element {
  const open = createLiveList<LoggedOperation>('/admin/sync/operations', () => ({ open: 'true' }));
  return (
    <Stack>
      <ReviewReminder />
      <Show when={props.restore.waitingChanges.length}>
        {(count) => <Pointer tab="restore">{plural(notBack, count())}</Pointer>}
      </Show>
      <Show when={props.restore.lockedInvoiceRange}>
        <Pointer tab="restore">{t(phrases.locked)}</Pointer>
      </Show>
      <Show when={props.restore.missingRecords}>
        {(count) => <Pointer tab="restore">{plural(missing, count())}</Pointer>}
      </Show>
      <LiveRows
        list={open}
        title={t(phrases.open)}
        empty={
          <EmptyState compact icon={CircleCheck} title={t(phrases.nothing)}>
            {t(phrases.about)}
          </EmptyState>
        }
      >
        {(operation) => <OperationRow operation={operation()} />}
      </LiveRows>
      <Show when={props.devices.filter((device) => warningsOf(device).length > 0).length}>
        {(count) => <Pointer tab="devices">{plural(warned, count())}</Pointer>}
      </Show>
    </Stack>
  );
}
