import { Id } from '@kladde/shared/base/values';
import { addDocument, removeDocument, renameDocument } from '@kladde/shared/field/documents/operations';
import { Document } from '@kladde/shared/field/documents/records';
import * as v from 'valibot';
import { listFields, matching, paginate } from '../../company/api/pagination';
import { columnsOf, defineResource, findVisible, listRoute, readRoute } from '../../company/api/resource';
import { actionRoute, createRoute, patchRoute } from '../../company/api/resource-writes';
import { inScope } from '../../company/sync/visibility';

const documents = defineResource({
  path: '/documents',
  noun: 'a document',
  right: 'authenticated',
  item: Document,
  find: (view, id) => findVisible(view, 'documents', id),
});

const listDocuments = listRoute({
  ...documents,
  summary: 'List the documents of sites and orders by title',
  query: v.object({ ...listFields, siteId: v.optional(Id), workOrderId: v.optional(Id) }),
  page({ trx, scope }, query) {
    let found = trx
      .selectFrom('documents')
      .select(columnsOf(Document))
      .where(({ or }) => or(['siteId', 'workOrderId'].map((root) => inScope(scope, 'documents', root))))
      .where(matching(query.q, ['title', 'fileName']));
    if (query.siteId) found = found.where('siteId', '=', query.siteId);
    if (query.workOrderId) found = found.where('workOrderId', '=', query.workOrderId);
    return paginate(found, query, { field: 'title', kind: 'text' });
  },
});

export const documentRoutes = [
  listDocuments,
  createRoute(documents, addDocument),
  readRoute(documents),
  patchRoute(documents, renameDocument),
  actionRoute(documents, removeDocument, { method: 'DELETE', summary: 'Remove a document' }),
];
