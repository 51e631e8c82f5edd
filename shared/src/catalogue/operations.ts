import { changesOf } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation, type Tx } from '../base/define-operation';
import { requireRight } from '../base/rights';
import { emptyByDefault, Id, Percent, Text } from '../base/values';
import { STANDARD_VAT_PERCENT } from '../base/vat-rates';
import { removeKeepingSecrets } from '../company/sync/removed-rows';
import { withSalePrice } from './pricing';
import { articleDetails, articleKinds, MAX_ARTICLES } from './records';

const phrases = {
  numberTaken: { de: 'Diese Nummer hat schon ein anderer Artikel.', en: 'Another article has this number.' },
  full: {
    de: 'Der eigene Katalog fasst höchstens 20.000 Artikel. Große Listen gehören als DATANORM zum Großhändler.',
    en: "Your own catalogue holds at most 20,000 articles. Import large lists as a wholesaler's DATANORM files.",
  },
} satisfies Record<string, Phrase>;

const priceFields = ['unitPrice', 'purchasePrice', 'markupPercent', 'vatPercent', 'labourPercent'];

export function requireRoomFor(articleCount: number): void {
  if (articleCount > MAX_ARTICLES) throw invalid('', phrases.full);
}

async function requireFreeNumber(tx: Tx, number: string | null | undefined, id: string): Promise<void> {
  const holders = number ? await tx.articles.list('number', number) : [];
  if (holders.some((article) => article.id !== id)) throw invalid('number', phrases.numberTaken);
}

export const NewArticle = v.object({
  id: Id,
  kind: v.optional(v.picklist(articleKinds), 'material'),
  description: Text,
  ...emptyByDefault(articleDetails),
  vatPercent: v.optional(Percent, STANDARD_VAT_PERCENT),
  active: v.optional(v.boolean(), true),
});

export const createArticle = defineOperation({
  type: 'article.create',
  label: { de: 'Artikel angelegt', en: 'Article created' },
  right: 'catalogue.write',
  onStale: 'append',
  subject: 'articles',
  payload: NewArticle,
  async apply(tx, article) {
    await requireFreeNumber(tx, article.number, article.id);
    requireRoomFor((await tx.articles.all()).length + 1);
    await tx.articles.create({ ...article, supplierId: null, supplierNumber: null });
  },
});

export const updateArticle = defineOperation({
  type: 'article.update',
  label: { de: 'Artikel geändert', en: 'Article changed' },
  right: 'catalogue.write',
  onStale: 'merge',
  subject: 'articles',
  payload: v.object({
    id: Id,
    changes: changesOf({
      kind: v.picklist(articleKinds),
      description: Text,
      ...articleDetails,
      vatPercent: Percent,
      active: v.boolean(),
    }),
  }),
  async apply(tx, { id, changes }, context) {
    // A collision would tell the price.
    if (priceFields.some((field) => field in changes)) requireRight(context.actor, 'prices.read');
    const article = await tx.articles.require(id);
    const patch = context.merge(article, changes);
    await requireFreeNumber(tx, patch.number, id);
    await tx.articles.update(id, withSalePrice(article, patch));
  },
});

/** Positions hold their own copy of an article's text and price, so no order changes. */
export const removeArticle = defineOperation({
  type: 'article.remove',
  label: { de: 'Artikel gelöscht', en: 'Article deleted' },
  right: 'catalogue.write',
  onStale: 'strict',
  subject: 'articles',
  payload: v.object({ id: Id }),
  async apply(tx, { id }, context) {
    const article = await tx.articles.get(id);
    if (article) await removeKeepingSecrets(tx, context, 'articles', article);
  },
});

export const articleOperations = [createArticle, updateArticle, removeArticle];
