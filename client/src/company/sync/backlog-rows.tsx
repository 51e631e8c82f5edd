import type { OutboxEntry, OutboxFile } from '@kladde/sync-protocol/device/storage';
import Paperclip from 'lucide-solid/icons/paperclip';
import PencilLine from 'lucide-solid/icons/pencil-line';
import { type JSX, type ParentProps, Show } from 'solid-js';
import { formatDateTime } from '../../base/language/format';
import { locale } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { ListRow } from '../../ui/lists/list';
import { entryContent, entryLabel, fileLabel } from './entry-content';

export function detailOf(caption: string | null, instant: string): string {
  return [caption, formatDateTime(instant)].filter(Boolean).join(' · ');
}

function sizeOf({ size }: OutboxFile): string {
  const [amount, unit] = size < 1e6 ? [Math.ceil(size / 1e3), 'kilobyte'] : [size / 1e6, 'megabyte'];
  return amount.toLocaleString(locale(), { style: 'unit', unit, maximumFractionDigits: 1 });
}

export function EntryRow(props: ParentProps<{ entry: OutboxEntry }>): JSX.Element {
  const store = useStore();
  return (
    <ListRow
      leading={<PencilLine />}
      title={entryLabel(props.entry)}
      detail={detailOf(props.entry.caption, props.entry.envelope.occurredAt)}
    >
      <Show when={entryContent(store, props.entry)}>
        {(content) => <p class="typed-text">{content()}</p>}
      </Show>
      {props.children}
    </ListRow>
  );
}

export function FileRow(props: ParentProps<{ file: OutboxFile }>): JSX.Element {
  return (
    <ListRow
      leading={<Paperclip />}
      title={fileLabel(props.file)}
      detail={detailOf(props.file.caption, props.file.since)}
    >
      <p class="typed-text">
        {props.file.name} · {sizeOf(props.file)}
      </p>
      {props.children}
    </ListRow>
  );
}
