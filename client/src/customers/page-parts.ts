import type { Component } from 'solid-js';
import { definePageParts } from '../base/page-parts';

interface RecordPageParts<Props extends object> {
  readonly Action?: Component<Props>;
  /** Shown above the page's own cards. */
  readonly FirstCard?: Component<Props>;
  /** Shown below the page's own cards. */
  readonly LastCard?: Component<Props>;
}

export type CustomerPageParts = RecordPageParts<{ customerId: string }>;
export type SitePageParts = RecordPageParts<{ customerId: string; siteId: string }>;

export const customerPageParts = definePageParts<CustomerPageParts>();
export const sitePageParts = definePageParts<SitePageParts>();
