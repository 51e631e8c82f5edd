import { deriveId } from '@kladde/sync-protocol/ids';
import { invalid, notFound } from '@kladde/sync-protocol/refusal';
import type { Context, Tx } from '../../base/define-operation';
import { may } from '../../base/rights';
import type { Attachment, FileKind } from './records';

const otherKind = {
  de: 'Die Datei wurde für einen anderen Zweck hochgeladen.',
  en: 'The file was uploaded for another purpose.',
};

export function attachmentId(rootId: string, clientId: string): string {
  return deriveId('attachment', rootId, clientId);
}

/**
 * Ties a file to an aggregate, whether or not it has arrived. Only its owner may do so, or someone who
 * sees every order: otherwise, knowing a file's id would be enough to read it.
 */
export async function attach(
  tx: Tx,
  { actor, now }: Context,
  { rootId, clientId, kind }: { rootId: string; clientId: string; kind: FileKind },
): Promise<Attachment> {
  const id = attachmentId(rootId, clientId);
  const attached = await tx.attachments.get(id);
  const file =
    attached ??
    (await tx.uploads.get(clientId)) ??
    (await tx.uploads.create({
      id: clientId,
      kind,
      status: 'pending',
      sha256: null,
      size: null,
      mediaType: null,
      ownerId: actor.id,
      name: null,
      createdAt: now,
    }));
  if ('ownerId' in file && file.ownerId !== actor.id && !may(actor, 'orders.readAll')) throw notFound();
  // An imported document has prices, and stays with those who import until one of them shares it.
  const isKeptBack = !attached && kind === 'document' && !may(actor, 'imports.write');
  if (isKeptBack && (await tx.imports.get(clientId))) throw notFound();
  if (file.kind !== kind) throw invalid('clientId', otherKind);
  const { status, sha256, size, mediaType } = file;
  return attached ?? tx.attachments.create({ id, rootId, clientId, kind, status, sha256, size, mediaType });
}
