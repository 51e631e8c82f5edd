import type { Address } from '@kladde/shared/base/values';
import type { InvoiceRecipient, OnSiteContact } from '@kladde/shared/customers/records';
import { spanOfWindow, type TimeWindow, windowOf } from '@kladde/shared/orders/planning/time-window';
import type { WorkOrder } from '@kladde/shared/orders/records';
import { timeZone } from '../../base/language/time-zone';
import { enteredContact, noContact } from '../../customers/sites/on-site-contact-fields';
import { enteredAddress, noAddress } from '../../ui/fields/address-fields';
import type { FormModel } from '../../ui/forms/create-form';
import { type ContentRows, contentRows } from '../positions/sheet/sheet';

/** An order as its fields hold it. Only a new one has rows and a template. */
interface OrderValues extends ContentRows {
  customerId: string;
  siteId: string;
  unitId: string;
  title: string;
  description: string;
  reference: string;
  onSiteContact: OnSiteContact;
  window: TimeWindow;
  assigneeIds: string[];
  teamId: string;
  recipient: { name: string; careOf: string; address: Address; customerId: string };
  templateId: string;
  /** The rows that came with the template. */
  broughtIds: string[];
}

export type OrderForm = FormModel<OrderValues>;

type Entered = Pick<
  WorkOrder,
  | Exclude<keyof OrderValues, 'window' | 'recipient' | 'templateId' | 'broughtIds' | keyof ContentRows>
  | 'invoiceRecipient'
  | 'plannedStart'
  | 'plannedEnd'
>;

export const orderFieldOf = {
  plannedStart: 'window.day',
  plannedEnd: 'window.to',
  invoiceRecipient: 'recipient',
};

export function recipientValues(recipient: InvoiceRecipient | null | undefined): OrderValues['recipient'] {
  const { name = '', careOf, address, customerId } = recipient ?? {};
  return { name, careOf: careOf ?? '', address: { ...(address ?? noAddress) }, customerId: customerId ?? '' };
}

function enteredRecipient({
  name,
  careOf,
  address,
  customerId,
}: OrderValues['recipient']): InvoiceRecipient | null {
  if (!name.trim()) return null;
  return { name, careOf: careOf || null, address: enteredAddress(address), customerId: customerId || null };
}

export function orderValues(order: Partial<WorkOrder>): OrderValues {
  const { plannedStart = null, plannedEnd = null } = order;
  return {
    customerId: order.customerId ?? '',
    siteId: order.siteId ?? '',
    title: order.title ?? '',
    description: order.description ?? '',
    reference: order.reference ?? '',
    onSiteContact: order.onSiteContact ?? noContact,
    window: windowOf({ plannedStart, plannedEnd }, timeZone()),
    assigneeIds: order.assigneeIds ?? [],
    teamId: order.teamId ?? '',
    unitId: order.unitId ?? '',
    recipient: recipientValues(order.invoiceRecipient),
    templateId: '',
    broughtIds: [],
    ...contentRows({}),
  };
}

export function enteredOrder(values: OrderValues): Entered {
  return {
    customerId: values.customerId,
    siteId: values.siteId || null,
    unitId: values.unitId || null,
    invoiceRecipient: enteredRecipient(values.recipient),
    title: values.title,
    description: values.description || null,
    reference: values.reference || null,
    onSiteContact: enteredContact(values.onSiteContact),
    assigneeIds: values.assigneeIds,
    teamId: values.teamId || null,
    ...spanOfWindow(values.window, timeZone()),
  };
}
