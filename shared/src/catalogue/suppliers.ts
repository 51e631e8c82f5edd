import { deriveId } from '@kladde/sync-protocol/ids';
import { changesOf } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation } from '../base/define-operation';
import { Count, Day, Decimal, Id, MaybeText, Quantity, Text } from '../base/values';
import { STANDARD_VAT_PERCENT } from '../base/vat-rates';
import { requireRoomFor } from './operations';
import { markedUp, withSalePrice } from './pricing';
import { articleLabels } from './records';
import { DEFAULT_MARKUP } from './wholesale';

export const SWEEP_LISTS_JOB = 'catalogue.sweepLists';

export const outdatedImport: Phrase = {
  de: 'Diese Vorschau ist überholt. Bitte laden Sie die Dateien noch einmal hoch.',
  en: 'This preview is out of date. Please upload the files again.',
};

export const Markup = v.pipe(
  Quantity,
  v.check((percent) => Number(percent) <= 1000),
);

export function supplierIdOf(name: string): string {
  return deriveId('supplier', name.toLowerCase());
}

export function adoptedId(supplierId: string, number: string): string {
  return deriveId('adoptedArticle', supplierId, number);
}

/** Puts a stored list in the place of the one that it was built on. */
export const switchList = defineOperation({
  type: 'supplier.switchList',
  label: { de: 'Liste eines Großhändlers importiert', en: "Wholesaler's list imported" },
  right: 'catalogue.write',
  reach: 'internal',
  onStale: 'append',
  subject: 'suppliers',
  payload: v.object({
    id: Id,
    name: Text,
    markupPercent: v.optional(Markup),
    baseListId: v.nullable(Id),
    listId: Id,
    listDate: v.nullable(Day),
    articleCount: Count,
    prices: v.array(v.object({ id: Id, purchasePrice: Decimal })),
  }),
  fieldLabels: {
    ...articleLabels,
    baseListId: { de: 'Bisherige Preisliste', en: 'Previous price list' },
    prices: { de: 'Preise', en: 'Prices' },
  },
  async apply(tx, { id, baseListId, prices, markupPercent, ...list }, context) {
    const supplier = await tx.suppliers.get(id);
    if ((supplier?.listId ?? null) !== baseListId) throw new Refusal('conflict', outdatedImport);
    const markup = markupPercent ?? supplier?.markupPercent ?? DEFAULT_MARKUP;
    const fields = { ...list, markupPercent: markup, importedAt: context.now };
    await (supplier ? tx.suppliers.update(id, fields) : tx.suppliers.create({ id, ...fields }));

    const purchasePrices = new Map(prices.map((price) => [price.id, price.purchasePrice]));
    for (const article of await tx.articles.list('supplierId', id)) {
      const purchasePrice = purchasePrices.get(article.id);
      if (purchasePrice) await tx.articles.update(article.id, withSalePrice(article, { purchasePrice }));
    }
    context.enqueue({ name: SWEEP_LISTS_JOB, data: {} });
  },
});

export const updateSupplier = defineOperation({
  type: 'supplier.update',
  label: { de: 'Großhändler geändert', en: 'Wholesaler changed' },
  right: 'catalogue.write',
  reach: 'online',
  onStale: 'merge',
  subject: 'suppliers',
  payload: v.object({ id: Id, changes: changesOf({ markupPercent: Markup }) }),
  async apply(tx, { id, changes }, context) {
    await tx.suppliers.update(id, context.merge(await tx.suppliers.require(id), changes));
  },
});

/** What was adopted from the list stays in the catalogue. */
export const removeSupplier = defineOperation({
  type: 'supplier.remove',
  label: { de: 'Großhändler entfernt', en: 'Wholesaler removed' },
  right: 'catalogue.write',
  reach: 'online',
  onStale: 'append',
  subject: 'suppliers',
  payload: v.object({ id: Id }),
  async apply(tx, { id }, context) {
    await tx.suppliers.remove(id);
    context.enqueue({ name: SWEEP_LISTS_JOB, data: {} });
  },
});

export const adoptArticle = defineOperation({
  type: 'article.adopt',
  label: { de: 'Artikel vom Großhändler übernommen', en: 'Article adopted from a wholesaler' },
  right: 'catalogue.write',
  reach: 'internal',
  onStale: 'append',
  subject: 'articles',
  payload: v.object({
    id: Id,
    supplierId: Id,
    number: Text,
    description: Text,
    longText: MaybeText,
    unit: MaybeText,
    ean: MaybeText,
    purchasePrice: v.nullable(Decimal),
  }),
  async apply(tx, article) {
    const { id, supplierId, number, purchasePrice } = article;
    const { name, markupPercent } = await tx.suppliers.require(supplierId);
    const adopted = await tx.articles.get(id);
    if (adopted) {
      const patch = withSalePrice(adopted, { purchasePrice: purchasePrice ?? undefined });
      await tx.articles.update(id, { ...patch, supplierId, active: true });
      return;
    }
    const all = await tx.articles.all();
    requireRoomFor(all.length + 1);
    await tx.articles.create({
      ...article,
      kind: 'material',
      // An article whose number is taken is still found by the wholesaler's number.
      number: all.some((other) => other.number === number) ? null : number,
      unitPrice: purchasePrice && markedUp(purchasePrice, markupPercent),
      markupPercent,
      vatPercent: STANDARD_VAT_PERCENT,
      supplier: name,
      supplierNumber: number,
      labourPercent: null,
      grade: null,
      active: true,
    });
  },
});

export const supplierOperations = [switchList, updateSupplier, removeSupplier, adoptArticle];
