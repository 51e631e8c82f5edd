import { tableNamed } from '@kladde/shared/base/area';
import { targetOf } from '@kladde/shared/base/references/lookup';
import type { TableName } from '@kladde/shared/base/tables';
import { fieldOf } from '@kladde/sync-protocol/table';
import { type JSX, type ParentProps, Show } from 'solid-js';
import type { Store } from '../../../store/store';
import { createPictureUrl } from '../../files/picture-url';

/** The file of the picture that a field's value stands for: its own, or that of the record it points at. */
export function pictureIn(store: Store, table: string, field: string, value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined;
  if (tableNamed(table)?.pictures?.includes(field)) return value;
  const target = targetOf(table, field) ?? '';
  const pictures = tableNamed(target)?.pictures;
  const row = pictures && store.get(target as TableName, value);
  const file = row && pictures.map((name) => fieldOf(row, name)).find(Boolean);
  return typeof file === 'string' ? file : undefined;
}

/** Shows its children while there is no picture. */
export function Picture(props: ParentProps<{ clientId: string | undefined; name: string }>): JSX.Element {
  const url = createPictureUrl(() => props.clientId);
  return (
    <Show when={url()} fallback={props.children}>
      <img class="comparison-picture" src={url()} alt={props.name} />
    </Show>
  );
}
