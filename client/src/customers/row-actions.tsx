import type { Phrase } from '@kladde/sync-protocol/phrase';
import Pencil from 'lucide-solid/icons/pencil';
import Trash from 'lucide-solid/icons/trash';
import { type JSX, Show } from 'solid-js';
import { t } from '../base/language/locale';
import { useStore } from '../store/store';
import { Menu, MenuItem } from '../ui/controls/menu';
import { attempt, toast } from '../ui/feedback/toast';
import { words } from '../ui/phrases';

const phrases = {
  actions: { de: 'Aktionen für „{name}“', en: 'Actions for “{name}”' },
  removed: { de: '„{name}“ wurde entfernt.', en: '“{name}” was removed.' },
} satisfies Record<string, Phrase>;

/** Edit and remove, for a contact or a unit. */
export function RowActions<Row extends { readonly name: string }>(props: {
  row: Row;
  onEdit: (row: Row) => void;
  remove: (row: Row) => Promise<unknown>;
  restore: (row: Row) => Promise<unknown>;
}): JSX.Element {
  const store = useStore();

  async function removeWithUndo(): Promise<void> {
    const { row, remove, restore } = props;
    await remove(row);
    toast(t(phrases.removed, { name: row.name }), { undo: () => restore(row) });
  }

  return (
    <Show when={store.may('customers.write')}>
      <Menu label={t(phrases.actions, { name: props.row.name })}>
        <MenuItem icon={Pencil} onSelect={() => props.onEdit(props.row)}>
          {t(words.edit)}
        </MenuItem>
        <MenuItem icon={Trash} danger onSelect={() => void attempt(removeWithUndo)}>
          {t(words.remove)}
        </MenuItem>
      </Menu>
    </Show>
  );
}
