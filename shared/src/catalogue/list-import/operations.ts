import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation } from '../../base/define-operation';
import { Id, Percent, Text } from '../../base/values';
import { NewArticle, requireRoomFor } from '../operations';
import { withSalePrice } from '../pricing';
import { articleDetails, articleKinds, articleLabels } from '../records';

const changedMeanwhile: Phrase = {
  de: 'Der Katalog wurde gerade geändert. Bitte starten Sie den Import noch einmal.',
  en: 'The catalogue has just been changed. Please start the import again.',
};

export const ArticleValues = v.partial(
  v.object({
    kind: v.picklist(articleKinds),
    description: Text,
    ...articleDetails,
    vatPercent: Percent,
    active: v.boolean(),
  }),
);
export type ArticleValues = v.InferOutput<typeof ArticleValues>;

export const importArticles = defineOperation({
  type: 'article.import',
  label: { de: 'Artikel importiert', en: 'Articles imported' },
  right: 'catalogue.write',
  reach: 'internal',
  onStale: 'append',
  subject: null,
  payload: v.object({
    created: v.array(NewArticle),
    updated: v.array(v.object({ id: Id, values: ArticleValues })),
  }),
  fieldLabels: {
    ...articleLabels,
    created: { de: 'Neu', en: 'New' },
    updated: { de: 'Geändert', en: 'Changed' },
    values: { de: 'Werte', en: 'Values' },
  },
  async apply(tx, { created, updated }) {
    const existing = await tx.articles.all();
    requireRoomFor(existing.length + created.length);
    const taken = new Set(existing.map(({ number }) => number));
    if (created.some(({ number }) => number && taken.has(number)))
      throw new Refusal('conflict', changedMeanwhile);
    await tx.articles.createAll(
      created.map((article) => ({ ...article, supplierId: null, supplierNumber: null })),
    );
    for (const { id, values } of updated) {
      await tx.articles.update(id, withSalePrice(await tx.articles.require(id), values));
    }
  },
});
