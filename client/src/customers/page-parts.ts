import { defineLazyExtensionPoint } from '@kladde/shared/base/extension-point';
import type { Component } from 'solid-js';

interface RecordPageParts<Props extends object> {
  readonly Action?: Component<Props>;
  /** Shown above the page's own cards. */
  readonly FirstCard?: Component<Props>;
  /** Shown below the page's own cards. */
  readonly LastCard?: Component<Props>;
}

export type CustomerPageParts = RecordPageParts<{ customerId: string }>;
export type SitePageParts = RecordPageParts<{ customerId: string; siteId: string }>;

export const customerPageParts = defineLazyExtensionPoint<CustomerPageParts>();
export const sitePageParts = defineLazyExtensionPoint<SitePageParts>();
