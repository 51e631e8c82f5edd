import { domain } from '@kladde/shared/base/area';
import type { DeviceState, LoggedOperation } from '@kladde/shared/company/console/answers';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, type JSX } from 'solid-js';
import { locale, t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { EmptyState } from '../../ui/feedback/empty-state';
import { Checkbox } from '../../ui/fields/choices';
import { Combobox } from '../../ui/fields/combobox/combobox';
import type { Option } from '../../ui/fields/option';
import { Select } from '../../ui/fields/select';
import { createAddressState } from '../../ui/layout/address-state';
import { Cluster, Stack } from '../../ui/layout/layout';
import { consoleParts } from '../page-parts';
import { browserOf } from './device-words';
import { createLiveList } from './live';
import { LiveRows } from './live-rows';
import { OperationRow, statuses, typeLabel } from './operation-row';

const phrases = {
  root: { de: 'Verlauf eines Auftrags', en: 'Timeline of an order' },
  userId: { de: 'Person', en: 'Person' },
  deviceId: { de: 'Gerät', en: 'Device' },
  opType: { de: 'Art', en: 'Type' },
  status: { de: 'Ergebnis', en: 'Result' },
  late: { de: 'Nur verspätete', en: 'Only late ones' },
  open: { de: 'Nur offene', en: 'Only open ones' },
  all: { de: 'Alle', en: 'All' },
  none: { de: 'Keine passende Operation', en: 'No operation matches' },
  hint: {
    de: 'Was ein Gerät noch nicht gesendet hat, steht nicht im Protokoll. Unter „Geräte“ sehen Sie, wo etwas wartet.',
    en: 'What a device has not sent yet is not in the log. “Devices” shows where something is waiting.',
  },
} satisfies Record<string, Phrase>;

const filterNames = ['root', 'userId', 'deviceId', 'opType', 'status', 'late', 'open'] as const;
type FilterName = (typeof filterNames)[number];

function byLabel(options: Option[]): Option[] {
  return options.sort((a, b) => a.label.localeCompare(b.label, locale()));
}

function Choice(props: { name: FilterName; options: readonly Option[] }): JSX.Element {
  const [value, setValue] = createAddressState(props.name);
  return (
    <Select
      label={t(phrases[props.name])}
      placeholder={t(phrases.all)}
      options={props.options}
      value={value()}
      onChange={setValue}
    />
  );
}

function Flag(props: { name: FilterName }): JSX.Element {
  const [value, setValue] = createAddressState(props.name);
  return (
    <Checkbox
      label={t(phrases[props.name])}
      value={value() === 'true'}
      onChange={(on) => setValue(on ? 'true' : '')}
    />
  );
}

export function Log(props: { devices: readonly DeviceState[] }): JSX.Element {
  const store = useStore();
  const [root, setRoot] = createAddressState('root');
  const chosen = filterNames.map((name) => [name, createAddressState(name)[0]] as const);
  const filters = createMemo(() =>
    Object.fromEntries(chosen.flatMap(([name, value]) => (value() ? [[name, value()]] : []))),
  );
  const list = createLiveList<LoggedOperation>('/admin/sync/operations', filters);
  return (
    <Stack gap={3}>
      <Combobox
        label={t(phrases.root)}
        placeholder={t(phrases.all)}
        options={consoleParts.all().flatMap(({ rootOptions }) => rootOptions?.(store) ?? [])}
        value={root()}
        onChange={setRoot}
      />
      <div class="console-filters">
        <Choice
          name="userId"
          options={byLabel(store.all('users').map(({ id, name }) => ({ value: id, label: name })))}
        />
        <Choice
          name="deviceId"
          options={props.devices.map((device) => ({
            value: device.id,
            label: `${device.userName} (${browserOf(device)})`,
          }))}
        />
        <Choice
          name="opType"
          options={byLabel(
            [...domain.operations.keys()].map((value) => ({ value, label: typeLabel(value) })),
          )}
        />
        <Choice
          name="status"
          options={Object.entries(statuses).map(([value, { label }]) => ({ value, label: t(label) }))}
        />
      </div>
      <Cluster gap={5}>
        <Flag name="open" />
        <Flag name="late" />
      </Cluster>
      <LiveRows
        list={list}
        empty={
          <EmptyState compact title={t(phrases.none)}>
            {t(phrases.hint)}
          </EmptyState>
        }
      >
        {(operation) => <OperationRow operation={operation()} />}
      </LiveRows>
    </Stack>
  );
}
