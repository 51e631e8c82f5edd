import * as v from 'valibot';
import { Cents, Count, Day, Id } from '../../base/values';
import { Adjustment, InvoiceLine, TaxShare } from '../content/content';
import type { BillingRecord } from '../records';

/**
 * A `deduction` takes an instalment off the final record, and a `carried` line comes from one. A `reduction` was
 * granted earlier, on an instalment or by a credit note, and is not discounted again.
 */
const lineOrigins = [
  'position',
  'time',
  'material',
  'callOut',
  'added',
  'surcharge',
  'instalment',
  'deduction',
  'carried',
  'discount',
  'reduction',
] as const;
export type LineOrigin = (typeof lineOrigins)[number];

/** A line of a billing record. Its `quantity` is what is billed, and with 0 it stays off the invoice. */
export const ShareLine = v.object({
  ...InvoiceLine.entries,
  /** The key by which an edit names the line. It stays the same while the work behind the line grows. */
  key: Id,
  origin: v.picklist(lineOrigins),
  /** What was recorded on site, where anything was. */
  recordedQuantity: v.nullable(v.string()),
  noCharge: v.boolean(),
  /** What a line of an instalment would have come to, if it is at no charge. */
  waivedCents: v.optional(Cents),
  /** More or less has been recorded since the office typed the quantity. */
  outdated: v.boolean(),
  /** Null for a title, a text and a line with no price. */
  netCents: v.nullable(Cents),
});
export type ShareLine = v.InferOutput<typeof ShareLine>;

/** How much of each position, material entry and person's day a record accounts for, charged or not. */
export const Coverage = v.record(v.string(), v.string());
export type Coverage = v.InferOutput<typeof Coverage>;

/** A billing record's share of its order. */
export const Share = v.object({
  lines: v.array(ShareLine),
  adjustments: v.array(Adjustment),
  vat: v.array(TaxShare),
  netCents: Cents,
  vatCents: Cents,
  grossCents: Cents,
  /** How many billed lines lack a price. They are missing from the sums, and block issuing. */
  unpriced: Count,
  servicePeriod: v.object({ from: Day, to: Day }),
  coverage: Coverage,
  /** The time and material entries that it is the first to account for. */
  entryIds: v.array(Id),
});
export type Share = v.InferOutput<typeof Share>;

export interface RecordShare {
  readonly record: BillingRecord;
  readonly share: Share;
}

export function isBilledLine({ kind, quantity }: Pick<ShareLine, 'kind' | 'quantity'>): boolean {
  return kind === 'item' && quantity !== '0';
}
