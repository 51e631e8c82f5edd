import { Address } from '@kladde/shared/base/values';
import * as v from 'valibot';

const Known = v.nullish(v.union([v.string(), v.number()]));
const Part = v.optional(v.record(v.string(), v.union([Known, v.record(v.string(), Known)])));

/**
 * What a document says, in the shape of a proposal. A field that is left out is not scored, and one that is null
 * must be read as empty.
 */
export const Answers = v.object({
  /** Whom the order is sent to. */
  business: v.optional(v.object({ name: v.string(), address: v.nullish(Address) })),
  /** For a PDF of pictures. A picture always counts as a scan. */
  isScan: v.optional(v.boolean()),
  customer: Part,
  site: Part,
  contact: Part,
  onSiteContact: Part,
  invoiceRecipient: Part,
  order: Part,
  positions: v.optional(v.array(v.record(v.string(), Known))),
});
export type Answers = v.InferOutput<typeof Answers>;
