import { createArticle, removeArticle, updateArticle } from '@kladde/shared/catalogue/operations';
import { Article, articleKinds } from '@kladde/shared/catalogue/records';
import * as v from 'valibot';
import { readRoute } from '../company/api/resource';
import { actionRoute, createRoute, patchRoute } from '../company/api/resource-writes';
import { tableListRoute, tableResource } from '../company/api/table-resource';

export const articles = tableResource('articles', Article, {
  path: '/articles',
  noun: 'an article',
  right: 'catalogue.read',
});

const listArticles = tableListRoute(articles, {
  summary: 'List the articles of the own catalogue by description',
  filters: { kind: v.picklist(articleKinds) },
  searched: ['number', 'description', 'ean', 'supplier', 'supplierNumber'],
  order: { field: 'description', kind: 'text' },
});

export const articleRoutes = [
  listArticles,
  createRoute(articles, createArticle),
  readRoute(articles),
  patchRoute(articles, updateArticle),
  actionRoute(articles, removeArticle, {
    method: 'DELETE',
    summary: 'Delete an article',
    onAnyVersion: true,
  }),
];
