import { deriveId } from '@kladde/sync-protocol/ids';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation } from '../../base/define-operation';
import { emptyByDefault, Id, MaybeText, Percent, Text } from '../../base/values';
import { NewArticle, requireRoomFor } from '../../catalogue/operations';
import { withSalePrice } from '../../catalogue/pricing';
import { articleDetails, articleKinds } from '../../catalogue/records';
import { customerDetails, customerKinds } from '../../customers/records';
import { issuedNumberId, takeNumber } from '../numbers/numbers';

const changedMeanwhile: Phrase = {
  de: 'Der Katalog wurde gerade geändert. Bitte starten Sie den Import noch einmal.',
  en: 'The catalogue has just been changed. Please start the import again.',
};

export const ImportedCustomer = v.object({
  id: Id,
  name: Text,
  kind: v.picklist(customerKinds),
  ...emptyByDefault({ ...customerDetails, number: articleDetails.number, contact: MaybeText }),
});
export type ImportedCustomer = v.InferOutput<typeof ImportedCustomer>;

export const importCustomers = defineOperation({
  type: 'customer.import',
  label: { de: 'Kunden importiert', en: 'Customers imported' },
  right: 'customers.write',
  reach: 'internal',
  onStale: 'append',
  subject: null,
  payload: v.object({ customers: v.array(ImportedCustomer) }),
  async apply(tx, { customers }, context) {
    // The numbers that they bring come first, so that the range steps over them.
    await tx.issuedNumbers.createAll(
      customers.flatMap(({ id, number }) =>
        number
          ? { id: issuedNumberId('customer', number), kind: 'customer' as const, number, recordId: id }
          : [],
      ),
    );
    const origin = {
      provisional: false,
      archived: false,
      mergedIntoId: null,
      createdBy: context.actor.id,
      createdAt: context.now,
    };
    const rows = [];
    for (const { contact: _, ...customer } of customers) {
      const number = customer.number ?? (await takeNumber(tx, context, 'customer', customer.id));
      rows.push({ ...customer, ...origin, number });
    }
    await tx.customers.createAll(rows);
    const details = { role: null, email: null, phone: null, sort: 1 };
    await tx.contacts.createAll(
      customers.flatMap(({ id, contact }) =>
        contact ? { id: deriveId('contact', id, 0), customerId: id, name: contact, ...details } : [],
      ),
    );
  },
});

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

export const tableImportOperations = [importCustomers, importArticles];
