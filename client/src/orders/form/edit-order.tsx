import { updateOrder } from '@kladde/shared/orders/operations';
import type { WorkOrder } from '@kladde/shared/orders/records';
import { changesBetween } from '@kladde/sync-protocol/merge';
import { createSignal, type JSX } from 'solid-js';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form } from '../../ui/forms/form';
import type { Icon } from '../../ui/graphics/icon';
import { enteredOrder, type OrderForm, orderFieldOf, orderValues } from './order-values';

interface EditOrderProps {
  order: WorkOrder;
  /** Tells its draft from that of the order's other dialog. */
  part: string;
  label: string;
  icon: Icon;
  title: string;
  fields: (form: OrderForm) => JSX.Element;
}

function EditForm(props: EditOrderProps & { onClose: () => void }): JSX.Element {
  const store = useStore();
  const seen = props.order;
  const initial = orderValues(seen);
  const form = createForm({
    draftKey: `order:${seen.id}:${props.part}`,
    editsRecord: 'workOrders',
    initial,
    fieldOf: orderFieldOf,
    async submit(values) {
      // The fields hold a time only to the minute, so what was not touched is left out rather than compared.
      const touched = changesBetween(enteredOrder(initial), enteredOrder(values));
      const entered = Object.entries(enteredOrder(values)).filter(([name]) => name in touched);
      const changes = changesBetween(seen, Object.fromEntries(entered));
      if (entered.length > 0) await store.dispatch(updateOrder, { id: seen.id, changes });
      props.onClose();
    },
  });
  function cancel(): void {
    form.reset();
    props.onClose();
  }
  const fields = props.fields(form);
  return (
    <Form form={form}>
      {fields}
      <CancelOrSubmit onCancel={cancel} />
    </Form>
  );
}

/** A button that opens some of an order's fields in a dialog. */
export function EditOrder(props: EditOrderProps): JSX.Element {
  const [open, setOpen] = createSignal(false);
  const close = (): boolean => setOpen(false);
  return (
    <>
      <Button size="small" icon={props.icon} onClick={() => setOpen(true)}>
        {props.label}
      </Button>
      <Dialog open={open()} onClose={close} title={props.title}>
        <EditForm {...props} onClose={close} />
      </Dialog>
    </>
  );
}
