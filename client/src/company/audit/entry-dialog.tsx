import type { AuditItem } from '@kladde/shared/company/audit/item';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { For, type JSX, Show } from 'solid-js';
import { formatDateTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { LinkButton } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { FormActions } from '../../ui/forms/form';
import { Stack } from '../../ui/layout/layout';
import { browserOf } from '../console/device-words';
import { changesOf } from './changes';
import './audit.css';

const phrases = {
  field: { de: 'Feld', en: 'Field' },
  before: { de: 'Vorher', en: 'Before' },
  after: { de: 'Nachher', en: 'After' },
  direct: { de: 'Direkt am Server', en: 'Directly on the server' },
  device: { de: 'Gerät {id}', en: 'Device {id}' },
  history: { de: 'Alle Änderungen dieses Eintrags', en: 'All changes to this record' },
} satisfies Record<string, Phrase>;

export function deviceOf({ deviceId, userAgent }: AuditItem): string {
  if (!deviceId) return t(phrases.direct);
  const device = t(phrases.device, { id: deviceId.slice(0, 8) });
  return userAgent ? `${device} (${browserOf({ userAgent })})` : device;
}

export function recordOf({ entityLabel, name }: AuditItem): string {
  return name ? `${entityLabel}: ${name}` : entityLabel;
}

export function EntryDialog(props: { item: AuditItem; onClose: () => void }): JSX.Element {
  const { item } = props;
  const store = useStore();
  return (
    <Dialog
      open
      size="large"
      onClose={props.onClose}
      title={item.actionLabel}
      description={[formatDateTime(item.at), item.userName, deviceOf(item)].filter(Boolean).join(' · ')}
    >
      <Stack>
        <table class="audit-changes">
          <caption>{recordOf(item)}</caption>
          <thead>
            <tr>
              <th scope="col">{t(phrases.field)}</th>
              <Show when={item.before}>
                <th scope="col">{t(phrases.before)}</th>
              </Show>
              <Show when={item.after}>
                <th scope="col">{t(phrases.after)}</th>
              </Show>
            </tr>
          </thead>
          <tbody>
            <For each={changesOf(store, item)}>
              {({ label, before, after }) => (
                <tr>
                  <th scope="row">{label}</th>
                  {item.before && <td>{before}</td>}
                  {item.after && <td>{after}</td>}
                </tr>
              )}
            </For>
          </tbody>
        </table>
        <FormActions>
          <LinkButton href={`/admin/audit?entityId=${item.entityId}`}>{t(phrases.history)}</LinkButton>
        </FormActions>
      </Stack>
    </Dialog>
  );
}
