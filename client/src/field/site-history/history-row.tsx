import { equipmentName } from '@kladde/shared/customers/equipment/service';
import type { HistoryLine } from '@kladde/shared/field/site-history/lines';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Camera from 'lucide-solid/icons/camera';
import CircleCheck from 'lucide-solid/icons/circle-check';
import ClipboardList from 'lucide-solid/icons/clipboard-list';
import FileText from 'lucide-solid/icons/file-text';
import Package from 'lucide-solid/icons/package';
import { createSignal, Index, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { formatDateTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { createPictureUrl } from '../../company/files/picture-url';
import { orderResults } from '../../orders/result-kind';
import { useStore } from '../../store/store';
import { Dialog } from '../../ui/controls/dialog';
import type { Icon } from '../../ui/graphics/icon';
import { Cluster } from '../../ui/layout/layout';
import type { ShellName } from '../../ui/layout/shell-name';
import { ListRow } from '../../ui/lists/list';
import type { HistoryEntry } from './history-lines';

const kinds: Record<HistoryLine['kind'], { icon: Icon; label: Phrase }> = {
  order: { icon: ClipboardList, label: { de: 'Auftrag angelegt', en: 'Order created' } },
  visit: { icon: CircleCheck, label: { de: 'Arbeit abgeschlossen', en: 'Work completed' } },
  report: { icon: FileText, label: { de: 'Bericht', en: 'Report' } },
  photo: { icon: Camera, label: { de: 'Foto', en: 'Photo' } },
  material: { icon: Package, label: { de: 'Material', en: 'Material' } },
};

function HistoryPhoto(props: { line: HistoryLine }): JSX.Element {
  const [open, setOpen] = createSignal(false);
  const thumb = createPictureUrl(() => props.line.clientId, 'thumb');
  const preview = createPictureUrl(() => (open() ? props.line.clientId : null), 'preview');
  const name = (): string => props.line.text ?? t(kinds.photo.label);
  return (
    <>
      <button
        type="button"
        class="history-photo"
        aria-label={name()}
        disabled={!thumb()}
        onClick={() => setOpen(true)}
      >
        <Show when={thumb()} fallback={<Camera />}>
          {(url) => <img src={url()} alt="" />}
        </Show>
      </button>
      <Dialog open={open()} onClose={() => setOpen(false)} title={name()} size="large">
        <img class="history-preview" src={preview() ?? thumb()} alt={name()} />
      </Dialog>
    </>
  );
}

export function HistoryRow(props: { lines: HistoryEntry; shell: ShellName }): JSX.Element {
  const store = useStore();
  const line = (): HistoryLine => props.lines[0];
  const order = (): string | undefined => store.get('workOrders', line().workOrderId)?.id;
  const equipment = (): string =>
    line()
      .equipmentIds.flatMap((id) => store.get('equipment', id) ?? [])
      .map(equipmentName)
      .join(', ');
  return (
    <ListRow
      leading={<Dynamic component={kinds[line().kind].icon} />}
      title={`${t(kinds[line().kind].label)}: ${line().title}`}
      detail={[formatDateTime(line().at), store.get('users', line().userId)?.name, equipment()]
        .filter(Boolean)
        .join(' · ')}
      href={order() && `${orderResults.paths[props.shell]}${order()}`}
    >
      <div class="typed-text">{props.lines.flatMap(({ text }) => text ?? []).join('\n')}</div>
      <Show when={line().kind === 'photo'}>
        <Cluster>
          <Index each={props.lines}>{(photo) => <HistoryPhoto line={photo()} />}</Index>
        </Cluster>
      </Show>
    </ListRow>
  );
}
