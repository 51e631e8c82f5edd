import { isChoosable } from '@kladde/shared/base/references/lookup';
import { formerNames } from '@kladde/shared/customers/merge/former-names';
import type { Customer } from '@kladde/shared/customers/records';
import { type JSX, splitProps } from 'solid-js';
import { alphabetically } from '../base/language/alphabetically';
import { useStore } from '../store/store';
import { Combobox, type ComboboxProps } from '../ui/fields/combobox/combobox';
import type { Option } from '../ui/fields/option';
import { customerDetail } from './merge/duplicate-warning';

interface CustomerPickerProps extends Omit<ComboboxProps, 'options'> {
  except?: string;
  /** Leaves out archived customers, apart from the chosen one. A filter over past records needs them. */
  inUse?: boolean;
}

export function CustomerPicker(props: CustomerPickerProps): JSX.Element {
  const store = useStore();
  const [own, rest] = splitProps(props, ['except', 'inUse']);
  const isOffered = (customer: Customer): boolean =>
    customer.id !== own.except &&
    (own.inUse ? isChoosable('customers', customer, [rest.value]) : !customer.mergedIntoId);
  function valueLabel(): string {
    const customer = store.get('customers', rest.value);
    return customer && isOffered(customer) ? customer.name : '';
  }
  function options(): Option[] {
    const former = formerNames(store.all('customers'));
    return alphabetically(store.all('customers').filter(isOffered), ({ name }) => name).map((customer) => ({
      value: customer.id,
      label: customer.name,
      detail: customerDetail(customer),
      unshown: former.get(customer.id),
    }));
  }
  return <Combobox {...rest} options={options()} valueLabel={valueLabel()} />;
}
