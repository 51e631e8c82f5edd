import { lastSort, sortForMove } from '@kladde/shared/base/ordering';
import { type Changes, changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Plus from 'lucide-solid/icons/plus';
import { createSignal, Index, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { newId } from '../../store/new-id';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { Menu, MenuItem } from '../../ui/controls/menu';
import { EmptyState } from '../../ui/feedback/empty-state';
import { attempt, toast } from '../../ui/feedback/toast';
import { Card } from '../../ui/layout/card';
import { List, ListRow } from '../../ui/lists/list';
import { orderWords } from '../phrases';
import type { Placed, Sheet } from '../positions/sheet/sheet';

const phrases = {
  actions: { de: 'Aktionen für „{title}“', en: 'Actions for “{title}”' },
  removed: { de: '„{title}“ entfernt', en: '“{title}” removed' },
} satisfies Record<string, Phrase>;

export interface ItemFormProps<Row> {
  /** As it was when the form opened. Undefined for a new one. */
  row: Row | undefined;
  save: (entered: Partial<Row>) => Promise<void>;
  onCancel: () => void;
}

interface ItemListProps<Row extends Placed> {
  sheet: Sheet<Row>;
  editable: boolean;
  words: Record<'title' | 'add' | 'edit' | 'none', Phrase>;
  detail: (row: Row) => string;
  badge?: (row: Row) => JSX.Element;
  form: (props: ItemFormProps<Row>) => JSX.Element;
}

/** A short list whose items are edited in a dialog, and can be moved and removed. */
export function ItemList<Row extends Placed & { title: string }>(props: ItemListProps<Row>): JSX.Element {
  const { sheet } = props;
  const [editing, setEditing] = createSignal<{ row?: Row }>();
  const close = (): undefined => setEditing(undefined);

  async function save(entered: Partial<Row>): Promise<void> {
    const seen = editing()?.row;
    if (seen) await sheet.update(seen.id, changesBetween(seen, entered) as Changes<Omit<Row, 'id'>>);
    else await sheet.add([{ ...entered, id: newId(), sort: lastSort(sheet.rows()) + 1 } as Row]);
    close();
  }

  function move(row: Row, index: number): Promise<boolean> {
    const changes = changesBetween(row, { sort: sortForMove(sheet.rows(), row.id, index) });
    return attempt(() => sheet.update(row.id, changes as Changes<Omit<Row, 'id'>>));
  }

  async function remove(row: Row): Promise<void> {
    await sheet.remove(row.id);
    toast(t(phrases.removed, { title: row.title }), { undo: () => sheet.restore(row) });
  }

  return (
    <Card
      flush
      title={t(props.words.title)}
      actions={
        <Show when={props.editable}>
          <Button size="small" icon={Plus} onClick={() => setEditing({})}>
            {t(props.words.add)}
          </Button>
        </Show>
      }
    >
      <Show when={sheet.rows().length > 0} fallback={<EmptyState compact title={t(props.words.none)} />}>
        <List>
          <Index each={sheet.rows()}>
            {(row, index) => (
              <ListRow
                title={row().title}
                detail={props.detail(row())}
                onClick={props.editable ? () => setEditing({ row: row() }) : undefined}
                trailing={
                  <>
                    {props.badge?.(row())}
                    <Show when={props.editable}>
                      <Menu label={t(phrases.actions, { title: row().title })}>
                        <MenuItem disabled={index === 0} onSelect={() => move(row(), index - 1)}>
                          {t(orderWords.moveUp)}
                        </MenuItem>
                        <MenuItem
                          disabled={index === sheet.rows().length - 1}
                          onSelect={() => move(row(), index + 1)}
                        >
                          {t(orderWords.moveDown)}
                        </MenuItem>
                        <MenuItem danger onSelect={() => attempt(() => remove(row()))}>
                          {t(orderWords.remove)}
                        </MenuItem>
                      </Menu>
                    </Show>
                  </>
                }
              />
            )}
          </Index>
        </List>
      </Show>
      <Dialog
        open={editing() !== undefined}
        onClose={close}
        title={t(editing()?.row ? props.words.edit : props.words.add)}
      >
        <props.form row={editing()?.row} save={save} onCancel={close} />
      </Dialog>
    </Card>
  );
}
