import Pencil from 'lucide-solid/icons/pencil';
import { createSignal, type JSX, type ParentProps, Show } from 'solid-js';
import { t } from '../base/language/locale';
import { useStore } from '../store/store';
import { Button } from '../ui/controls/button';
import { Dialog } from '../ui/controls/dialog';
import { Card } from '../ui/layout/card';
import { DescriptionList } from '../ui/lists/description-list';
import { words } from '../ui/phrases';
import { customerWords } from './phrases';

interface DetailsCardProps {
  formTitle: string;
  form: (dialog: { close: () => void }) => JSX.Element;
}

/** The `Description`s of a customer or a site, and the dialog in which they are edited. */
export function DetailsCard(props: ParentProps<DetailsCardProps>): JSX.Element {
  const store = useStore();
  const [editing, setEditing] = createSignal(false);
  const close = (): boolean => setEditing(false);
  return (
    <Card
      title={t(customerWords.details)}
      actions={
        <Show when={store.may('customers.write')}>
          <Button size="small" icon={Pencil} onClick={() => setEditing(true)}>
            {t(words.edit)}
          </Button>
        </Show>
      }
    >
      <DescriptionList>{props.children}</DescriptionList>
      <Dialog open={editing()} onClose={close} title={props.formTitle}>
        <props.form close={close} />
      </Dialog>
    </Card>
  );
}
