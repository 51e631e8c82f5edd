import { invalid } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { Decoding } from '../base/formats/encodings';
import { Count, Id, Instant } from '../base/values';
import { duplicateReasons } from '../customers/duplicates/duplicates';
import { MAX_POSITIONS } from '../orders/records';
import { choices } from './confirm';
import { Evidence, Proposal, ProposedPosition } from './proposal';
import { Import } from './records';

const noSuchPosition = {
  de: 'Diese Position gibt es im Dokument nicht.',
  en: 'The document has no such position.',
};

export const ImportSummary = v.object({
  ...v.omit(Import, ['failure']).entries,
  /** Why the document could not be read. */
  error: v.optional(v.string()),
});
export type ImportSummary = v.InferOutput<typeof ImportSummary>;

/** Another import, or an order, that this document may repeat. */
const Earlier = v.object({
  reason: v.picklist(['sameFile', 'sameReference']),
  importId: v.nullable(Id),
  workOrderId: v.nullable(Id),
  name: v.string(),
  createdAt: Instant,
});
export type Earlier = v.InferOutput<typeof Earlier>;

export const ImportDetail = v.object({
  ...ImportSummary.entries,
  proposal: Proposal,
  uncertain: v.array(v.string()),
  fields: v.record(v.string(), Evidence),
  notes: v.array(v.string()),
  earlier: v.array(Earlier),
  suggestions: v.object({
    customers: v.array(
      v.object({
        id: Id,
        name: v.string(),
        score: v.number(),
        reasons: v.array(v.picklist(duplicateReasons)),
      }),
    ),
    sites: v.array(v.object({ id: Id, name: v.string(), customerId: Id })),
  }),
  /** Only if a text file was read. */
  decoding: v.optional(Decoding),
  hasText: v.boolean(),
  hasPages: v.boolean(),
});
export type ImportDetail = v.InferOutput<typeof ImportDetail>;

const AsRead = v.pipe(Count, v.description('The index of a position that is taken as it was read.'));
const Lines = v.optional(v.pipe(v.array(v.union([AsRead, ProposedPosition])), v.maxLength(MAX_POSITIONS)));
const { customer, site, contact, onSiteContact, invoiceRecipient, order } = Proposal.entries;

/** A part that is given takes the place of the one that was read. Null empties it. */
const Corrections = v.object({
  customer: v.nullish(customer.wrapped),
  site: v.nullish(site.wrapped),
  contact: v.nullish(contact.wrapped),
  onSiteContact: v.nullish(onSiteContact.wrapped),
  invoiceRecipient: v.nullish(invoiceRecipient.wrapped),
  order: v.nullish(order.wrapped),
  positions: Lines,
  adjustments: Lines,
});

export const Confirmation = v.object({ ...choices, proposal: v.optional(Corrections, {}) });
export type Confirmation = v.InferInput<typeof Confirmation>;

export function corrected(
  read: Proposal,
  corrections: v.InferOutput<typeof Corrections>,
): v.InferInput<typeof Proposal> {
  const linesOf = (list: 'positions' | 'adjustments'): ProposedPosition[] | undefined =>
    corrections[list]?.map((line, index) => {
      const position = typeof line === 'number' ? read[list]?.[line] : line;
      if (!position) throw invalid(`proposal.${list}.${index}`, noSuchPosition);
      return position;
    }) ?? read[list];
  return { ...read, ...corrections, positions: linesOf('positions'), adjustments: linesOf('adjustments') };
}
