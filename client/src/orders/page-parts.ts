import { defineLazyExtensionPoint } from '@kladde/shared/base/extension-point';
import type { WorkOrder } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { Component, ParentComponent } from 'solid-js';
import type { Access } from '../company/people/access';
import type { Store } from '../store/store';

export interface OrderTab extends Access {
  /** A tab with the id of an earlier one gives it a new label, and gets its panel as children. */
  readonly id: string;
  readonly label: Phrase;
  count?(store: Store, workOrderId: string): number;
  readonly Panel: ParentComponent<{ order: WorkOrder }>;
}

export interface OrderPageParts {
  readonly tabs?: readonly OrderTab[];
  readonly Banner?: Component<{ workOrderId: string }>;
  /** A line of the order's details. */
  readonly Detail?: Component<{ workOrderId: string }>;
  /** A card at the end of the overview. */
  readonly LastCard?: Component<{ workOrderId: string }>;
}

export const orderPageParts = defineLazyExtensionPoint<OrderPageParts>();
