import type { Phrase } from '@kladde/sync-protocol/phrase';
import Plus from 'lucide-solid/icons/plus';
import { type Accessor, createSignal, Index, type JSX, Show } from 'solid-js';
import { t } from '../base/language/locale';
import { IconButton } from '../ui/controls/button';
import { Dialog } from '../ui/controls/dialog';
import { Card } from '../ui/layout/card';
import { List } from '../ui/lists/list';

interface PartsCardProps<Row> {
  words: Record<'title' | 'add' | 'edit', Phrase>;
  meta?: JSX.Element;
  mayAdd: boolean;
  rows: readonly Row[];
  empty: JSX.Element;
  /** `row` is as it was when the dialog opened, and undefined for a new one. */
  form: (dialog: { row: Row | undefined; close: () => void }) => JSX.Element;
  /** Gives a `ListRow`. */
  children: (row: Accessor<Row>, edit: (row: Row) => void) => JSX.Element;
}

/** A customer's contacts or a site's units, which are added and edited in a dialog. */
export function PartsCard<Row>(props: PartsCardProps<Row>): JSX.Element {
  const [open, setOpen] = createSignal<{ row?: Row }>();
  const close = (): undefined => setOpen(undefined);
  const edit = (row: Row): unknown => setOpen({ row });
  return (
    <Card
      flush
      title={t(props.words.title)}
      meta={props.meta}
      actions={
        <Show when={props.mayAdd}>
          <IconButton size="small" icon={Plus} label={t(props.words.add)} onClick={() => setOpen({})} />
        </Show>
      }
    >
      <Show when={props.rows.length > 0} fallback={props.empty}>
        <List>
          <Index each={props.rows}>{(row) => props.children(row, edit)}</Index>
        </List>
      </Show>
      <Dialog
        open={open() !== undefined}
        onClose={close}
        title={t(open()?.row ? props.words.edit : props.words.add)}
      >
        <props.form row={open()?.row} close={close} />
      </Dialog>
    </Card>
  );
}
