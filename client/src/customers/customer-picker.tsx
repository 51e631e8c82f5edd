import { createMemo, type JSX, splitProps } from 'solid-js';
import { alphabetically } from '../language/alphabetically';
import { useStore } from '../store/store';
import { Combobox, type ComboboxProps } from '../ui/combobox';
import { customerDetail } from './duplicate-warning';

export function CustomerPicker(props: Omit<ComboboxProps, 'options'> & { except?: string }): JSX.Element {
  const store = useStore();
  const [own, rest] = splitProps(props, ['except']);
  const options = createMemo(() => {
    const others = store
      .all('customers')
      .filter(({ id, mergedIntoId }) => !mergedIntoId && id !== own.except);
    return alphabetically(others, ({ name }) => name).map((customer) => ({
      value: customer.id,
      label: customer.name,
      detail: customerDetail(customer),
    }));
  });
  return <Combobox {...rest} options={options()} />;
}
