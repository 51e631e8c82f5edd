import type { DeviceState, Overview } from '@kladde/shared/company/console/answers';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import CloudOff from 'lucide-solid/icons/cloud-off';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { useStore } from '../../store/store';
import { EmptyState } from '../../ui/feedback/empty-state';
import { createAddressState } from '../../ui/layout/address-state';
import { Page } from '../../ui/layout/page';
import { Tabs } from '../../ui/layout/tabs';
import { Devices } from './devices';
import { createLive, keepLive, readList } from './live';
import { Answered } from './live-rows';
import { Log } from './log';
import { OperationDialog } from './operation-dialog';
import { Quotas } from './quotas';
import { Rescue } from './restore/rescue';
import { Restore } from './restore/restore';
import { ToDo } from './to-do';

const phrases = {
  title: { de: 'Sync-Konsole', en: 'Sync console' },
  toDo: { de: 'Zu tun', en: 'To do' },
  devices: { de: 'Geräte', en: 'Devices' },
  log: { de: 'Protokoll', en: 'Log' },
  quotas: { de: 'Kontingente', en: 'Quotas' },
  rescue: { de: 'Rettungsdatei', en: 'Rescue file' },
  restore: { de: 'Wiederherstellung', en: 'Restore' },
  offline: { de: 'Die Konsole braucht eine Verbindung', en: 'The console needs a connection' },
  comesBack: {
    de: 'Sie zeigt den Stand des Servers und erscheint von selbst, sobald Sie wieder online sind.',
    en: 'It shows the state of the server, and appears by itself once you are online again.',
  },
} satisfies Record<string, Phrase>;

type State = Overview & { readonly devices: readonly DeviceState[] };

async function readState(): Promise<State> {
  const [overview, { items }] = await Promise.all([
    api.get<Overview>('/admin/sync'),
    readList<DeviceState>('/admin/sync/devices'),
  ]);
  return { ...overview, devices: items };
}

function Sections(props: { state: State }): JSX.Element {
  const sections = {
    toDo: () => <ToDo restore={props.state.restore} devices={props.state.devices} />,
    devices: () => <Devices devices={props.state.devices} />,
    log: () => <Log devices={props.state.devices} />,
    quotas: () => <Quotas />,
    rescue: () => <Rescue />,
    restore: () => <Restore state={props.state.restore} devices={props.state.devices} />,
  };
  return (
    <Tabs
      label={t(phrases.title)}
      tabs={[
        { id: 'toDo', label: t(phrases.toDo), count: props.state.openOperations },
        { id: 'devices', label: t(phrases.devices) },
        { id: 'log', label: t(phrases.log) },
        { id: 'quotas', label: t(phrases.quotas) },
        { id: 'rescue', label: t(phrases.rescue) },
        { id: 'restore', label: t(phrases.restore) },
      ]}
    >
      {(id) => sections[id]()}
    </Tabs>
  );
}

function Console(): JSX.Element {
  const [operation, setOperation] = createAddressState('operation');
  const state = createLive(readState);
  keepLive();
  return (
    <>
      <Answered answer={state}>{(loaded) => <Sections state={loaded()} />}</Answered>
      <Show when={operation()} keyed>
        {(id) => <OperationDialog id={id} onClose={() => setOperation('')} />}
      </Show>
    </>
  );
}

export default function ConsolePage(): JSX.Element {
  const store = useStore();
  return (
    <Page title={t(phrases.title)}>
      <Show
        when={store.isOnline()}
        fallback={
          <EmptyState icon={CloudOff} title={t(phrases.offline)}>
            {t(phrases.comesBack)}
          </EmptyState>
        }
      >
        <Console />
      </Show>
    </Page>
  );
}
