import { Id } from '@kladde/shared/base/values';
import { addDocument, removeDocument, renameDocument } from '@kladde/shared/field/documents/operations';
import { Document } from '@kladde/shared/field/documents/records';
import { readRoute } from '../../company/api/resource';
import { actionRoute, createRoute, patchRoute } from '../../company/api/resource-writes';
import { tableListRoute, tableResource } from '../../company/api/table-resource';

const documents = tableResource('documents', Document, {
  path: '/documents',
  noun: 'a document',
  right: 'authenticated',
});

const listDocuments = tableListRoute(documents, {
  summary: 'List the documents of sites and orders by title',
  filters: { siteId: Id, workOrderId: Id },
  rootFields: ['siteId', 'workOrderId'],
  searched: ['title', 'fileName'],
  order: { field: 'title', kind: 'text' },
});

export const documentRoutes = [
  listDocuments,
  createRoute(documents, addDocument),
  readRoute(documents),
  patchRoute(documents, renameDocument),
  actionRoute(documents, removeDocument, { method: 'DELETE', summary: 'Remove a document' }),
];
