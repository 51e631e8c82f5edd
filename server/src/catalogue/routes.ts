import { createArticle, removeArticle, updateArticle } from '@kladde/shared/catalogue/operations';
import { Article, articleKinds } from '@kladde/shared/catalogue/records';
import * as v from 'valibot';
import { listFields, matching, paginate } from '../company/api/pagination';
import {
  columnsOf,
  defineResource,
  findVisible,
  listRoute,
  readRoute,
  visible,
} from '../company/api/resource';
import { actionRoute, createRoute, patchRoute } from '../company/api/resource-writes';

export const articles = defineResource({
  path: '/articles',
  noun: 'an article',
  right: 'catalogue.read',
  item: Article,
  find: (view, id) => findVisible(view, 'articles', id),
});

const listArticles = listRoute({
  ...articles,
  summary: 'List the articles of the own catalogue by description',
  query: v.object({ ...listFields, kind: v.optional(v.picklist(articleKinds)) }),
  async page(view, query) {
    let found = view.trx
      .selectFrom('articles')
      .select(columnsOf(Article))
      .where(matching(query.q, ['number', 'description', 'ean', 'supplier', 'supplierNumber']));
    if (query.kind) found = found.where('kind', '=', query.kind);
    const page = await paginate(found, query, { field: 'description', kind: 'text' });
    return { ...page, items: visible(view, 'articles', page.items) };
  },
});

export const articleRoutes = [
  listArticles,
  createRoute(articles, createArticle),
  readRoute(articles),
  patchRoute(articles, updateArticle),
  actionRoute(articles, removeArticle, { method: 'DELETE', summary: 'Delete an article' }),
];
