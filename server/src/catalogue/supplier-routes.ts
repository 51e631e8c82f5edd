import { Text } from '@kladde/shared/base/values';
import { Article, Supplier } from '@kladde/shared/catalogue/records';
import { adoptArticle, adoptedId, removeSupplier, updateSupplier } from '@kladde/shared/catalogue/suppliers';
import { type SupplierArticle, SupplierMatches } from '@kladde/shared/catalogue/wholesale';
import { foldArticleText } from '@kladde/shared/catalogue/words';
import { sql } from 'kysely';
import * as v from 'valibot';
import type { Sliced } from '../base/database/transaction';
import { listFields, patternsOf } from '../company/api/pagination';
import { ById, readRoute, requireFound, withView } from '../company/api/resource';
import { actionRoute, patchRoute } from '../company/api/resource-writes';
import { defineRoute } from '../company/api/route';
import { tableListRoute, tableResource } from '../company/api/table-resource';
import { articles } from './routes';

const ARTICLES_PER_SLICE = 3000;

const suppliers = tableResource('suppliers', Supplier, {
  path: '/suppliers',
  noun: 'a wholesaler',
  right: 'prices.read',
});

const listSuppliers = tableListRoute(suppliers, {
  summary: 'List the wholesalers whose lists have been imported',
  searched: ['name'],
  order: { field: 'name', kind: 'text' },
});

/** Reads a list in slices, and only until it has given enough. */
async function numbersWith(
  { trx, giveWay }: Sliced,
  listId: string | null,
  q: string,
  wanted: number,
): Promise<string[]> {
  const numbers: string[] = [];
  for (let after = ''; ; await giveWay()) {
    const { rows } = await sql<{ last: string | null; found: string[] | null }>`
      select max(number) as last,
        array_agg(number order by number) filter (where words like all(${patternsOf(foldArticleText(q))}::text[])) as found
      from (
        select number, words from supplier_articles where list_id = ${listId} and number > ${after}
        order by number limit ${sql.lit(ARTICLES_PER_SLICE)}
      ) as slice
    `.execute(trx);
    const [{ last = null, found = null } = {}] = rows;
    numbers.push(...(found ?? []).filter((number) => number !== q));
    if (last === null || numbers.length >= wanted) return numbers.slice(0, wanted);
    after = last;
  }
}

async function searchLists(view: Sliced, q: string, limit: number): Promise<SupplierMatches> {
  const { trx } = view;
  const found: { rank: number; article: SupplierArticle }[] = [];
  for (const supplier of await trx
    .selectFrom('suppliers')
    .select(['id', 'name', 'listId'])
    .orderBy('name')
    .execute()) {
    const list = trx
      .selectFrom('supplierArticles')
      .select(['number', 'description', 'unit', 'listPrice', 'purchasePrice'])
      .where('listId', '=', supplier.listId);
    const exact = await list.where('number', '=', q).execute();
    const numbers = await numbersWith(view, supplier.listId, q, limit + 1);
    const others = await list
      .where(sql<boolean>`number = any(${numbers}::text[])`)
      .orderBy('number')
      .execute();
    for (const [index, row] of [...exact, ...others].entries()) {
      const article = { ...row, supplierId: supplier.id, supplier: supplier.name };
      found.push({ rank: index - exact.length, article });
    }
  }
  const items = found.sort((a, b) => a.rank - b.rank).map(({ article }) => article);
  return { items: items.slice(0, limit), more: items.length > limit };
}

const search = defineRoute({
  method: 'GET',
  path: '/supplier-articles',
  summary: "Search the wholesalers' lists by number, EAN and words",
  right: 'prices.read',
  query: v.object({ q: listFields.q, limit: listFields.limit }),
  response: SupplierMatches,
  handler: (call) =>
    withView(call, (view) => searchLists(view, call.query.q ?? '', call.query.limit), { lowPriority: true }),
});

const adopt = defineRoute({
  method: 'POST',
  path: '/suppliers/:id/adopt',
  summary: "Take an article of a wholesaler's list into the own catalogue. A repeat answers the same article",
  right: 'catalogue.write',
  params: ById,
  body: v.object({ number: Text }),
  response: Article,
  async handler(call) {
    const { params, body, services, caller } = call;
    const offered = await requireFound(call, ({ trx }) =>
      trx
        .selectFrom('suppliers')
        .innerJoin('supplierArticles', 'supplierArticles.listId', 'suppliers.listId')
        .select(['number', 'description', 'longText', 'unit', 'ean', 'purchasePrice'])
        .where('suppliers.id', '=', params.id)
        .where('number', '=', body.number)
        .executeTakeFirst(),
    );
    const id = adoptedId(params.id, body.number);
    await services.runner.run(caller, adoptArticle, { ...offered, id, supplierId: params.id });
    return requireFound(call, (view) => articles.find(view, id));
  },
});

export const supplierRoutes = [
  listSuppliers,
  readRoute(suppliers),
  patchRoute(suppliers, updateSupplier),
  actionRoute(suppliers, removeSupplier, { method: 'DELETE', summary: 'Remove a wholesaler and their list' }),
  search,
  adopt,
];
