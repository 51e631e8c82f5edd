import { changesOf } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation, type Reader } from '../../base/define-operation';
import { type Actor, type Right, requireRight } from '../../base/rights';
import { emptyByDefault, Id, MaybeText, Text } from '../../base/values';
import { attach, attachmentId } from '../../company/files/attach';
import { requireSite } from '../../customers/access';
import { requireOrderOf } from '../../orders/access';
import { type Document, documentOwner, rootOfDocument } from './records';

const phrases = {
  oneOwner: {
    de: 'Ein Dokument gehört entweder zu einem Objekt oder zu einem Auftrag.',
    en: 'A document belongs to either a site or an order.',
  },
  attached: { de: 'Diese Datei ist hier schon abgelegt.', en: 'This file is already kept here.' },
} satisfies Record<string, Phrase>;

type Owner = Pick<Document, 'siteId' | 'workOrderId'>;

export function rightToAdd({ workOrderId }: Owner): Right {
  return workOrderId ? 'orders.edit' : 'customers.create';
}

/** Whoever may add documents may change their own. Those of others are the office's. */
export function rightToChange(document: Document, userId: string): Right {
  if (document.createdBy === userId) return rightToAdd(document);
  return document.workOrderId ? 'orders.plan' : 'customers.write';
}

/** Having once been on the order is enough, since a file picked offline can arrive after a reassignment. */
async function requireOwner(tx: Reader, actor: Actor, { siteId, workOrderId }: Owner): Promise<void> {
  if (siteId) await requireSite(tx, actor, siteId);
  if (workOrderId) await requireOrderOf(tx, actor, { workOrderId });
}

async function requireChangeable(tx: Reader, actor: Actor, id: string): Promise<Document> {
  const document = await tx.documents.require(id);
  await requireOwner(tx, actor, document);
  requireRight(actor, rightToChange(document, actor.id));
  return document;
}

export const addDocument = defineOperation({
  type: 'document.add',
  label: { de: 'Dokument abgelegt', en: 'Document added' },
  right: 'authenticated',
  onStale: 'append',
  subject: 'documents',
  rootField: 'workOrderId',
  payload: v.object({
    id: Id,
    title: Text,
    clientId: Id,
    ...emptyByDefault({ ...documentOwner, fileName: MaybeText }),
  }),
  settling: { isMovable: true },
  async apply(tx, document, context) {
    const { actor, now } = context;
    if ((document.siteId === null) === (document.workOrderId === null)) {
      throw invalid('siteId', phrases.oneOwner);
    }
    requireRight(actor, rightToAdd(document));
    await requireOwner(tx, actor, document);
    await tx.documents.create({ ...document, createdBy: actor.id, createdAt: now });
    const [rootId, clientId] = [rootOfDocument(document), document.clientId];
    // Removing the document takes the attachment away, so nothing else may rely on it.
    if (await tx.attachments.get(attachmentId(rootId, clientId))) throw invalid('clientId', phrases.attached);
    await attach(tx, context, { rootId, clientId, kind: 'document' });
  },
});

export const renameDocument = defineOperation({
  type: 'document.update',
  label: { de: 'Dokument umbenannt', en: 'Document renamed' },
  right: 'authenticated',
  onStale: 'merge',
  subject: 'documents',
  payload: v.object({ id: Id, changes: changesOf({ title: Text }) }),
  async apply(tx, { id, changes }, context) {
    await tx.documents.update(id, context.merge(await requireChangeable(tx, context.actor, id), changes));
  },
});

export const removeDocument = defineOperation({
  type: 'document.remove',
  label: { de: 'Dokument entfernt', en: 'Document removed' },
  right: 'authenticated',
  onStale: 'strict',
  subject: 'documents',
  payload: v.object({ id: Id }),
  async apply(tx, { id }, { actor }) {
    const document = await requireChangeable(tx, actor, id);
    await tx.attachments.remove(attachmentId(rootOfDocument(document), document.clientId));
    await tx.documents.remove(id);
  },
});

export const documentOperations = [addDocument, renameDocument, removeDocument];
