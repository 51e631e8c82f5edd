import * as v from 'valibot';
import { defineTable, toEveryone } from '../base/define-table';
import {
  Count,
  Day,
  Decimal,
  Id,
  Instant,
  MaybeNumberText,
  MaybeText,
  Percent,
  Quantity,
  recordFields,
  Text,
} from '../base/values';

/** Every device holds the whole catalogue. */
export const MAX_ARTICLES = 20_000;

export const articleKinds = ['material', 'labour', 'service'] as const;
export type ArticleKind = (typeof articleKinds)[number];

/** The fields of an article that may be left empty. */
export const articleDetails = {
  number: MaybeNumberText,
  longText: MaybeText,
  unit: MaybeText,
  /** The net sale price. */
  unitPrice: v.nullable(Decimal),
  purchasePrice: v.nullable(Decimal),
  /** With one, the sale price follows the purchase price when a wholesaler's list changes it. */
  markupPercent: v.nullable(Quantity),
  /** How much of the price is labour, travel and machines (§ 35a EStG). Null: as its kind says. */
  labourPercent: v.nullable(Percent),
  ean: MaybeText,
  supplier: MaybeText,
  /** The pay grade that a labour rate is for. */
  grade: MaybeText,
};

export const Article = v.object({
  ...recordFields,
  kind: v.picklist(articleKinds),
  description: Text,
  ...articleDetails,
  // Absent for a user who may not see prices.
  unitPrice: v.optional(articleDetails.unitPrice),
  purchasePrice: v.optional(articleDetails.purchasePrice),
  markupPercent: v.optional(articleDetails.markupPercent),
  vatPercent: v.optional(Percent),
  labourPercent: v.optional(articleDetails.labourPercent),
  active: v.boolean(),
  /** The wholesaler whose list it was adopted from, and its number there. */
  supplierId: v.nullable(Id),
  supplierNumber: MaybeText,
});
export type Article = v.InferOutput<typeof Article>;

/** A wholesaler. Their articles stay on the server. */
export const Supplier = v.object({
  ...recordFields,
  name: Text,
  /** What an adopted article's sale price lies above its purchase price. */
  markupPercent: Quantity,
  /** The import whose articles are the current list. */
  listId: Id,
  listDate: v.nullable(Day),
  articleCount: Count,
  importedAt: Instant,
});
export type Supplier = v.InferOutput<typeof Supplier>;

export const catalogueTables = {
  articles: defineTable({
    record: Article,
    indexes: ['number', 'supplierId', 'kind'],
    sharing: {
      ...toEveryone,
      needs: 'catalogue.read',
      revision: 1,
      secrets: {
        unitPrice: 'prices.read',
        purchasePrice: 'prices.read',
        markupPercent: 'prices.read',
        vatPercent: 'prices.read',
        labourPercent: 'prices.read',
      },
    },
  }),
  suppliers: defineTable({ record: Supplier, indexes: [], sharing: { ...toEveryone, needs: 'prices.read' } }),
};
