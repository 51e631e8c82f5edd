import { deriveId } from '@kladde/sync-protocol/ids';
import { invalid, notFound } from '@kladde/sync-protocol/refusal';
import type { Context, Reader, Tx } from '../../base/define-operation';
import { defineExtensionPoint } from '../../base/extension-point';
import { may, type Right } from '../../base/rights';
import type { TableName } from '../../base/tables';
import type { Attachment, FileKind } from './records';

const otherKind = {
  de: 'Die Datei wurde für einen anderen Zweck hochgeladen.',
  en: 'The file was uploaded for another purpose.',
};

/** Tables whose rows hold a file with no attachment. Only who has the right may read or attach such a file. */
export const fileHolders = defineExtensionPoint<{ readonly table: TableName; readonly right: Right }>();

/** The right that a file of `fileHolders` needs. The holding row has the id of its file. */
export async function rightToHeldFile(tx: Reader, clientId: string): Promise<Right | undefined> {
  for (const { table, right } of fileHolders.all()) if (await tx[table].get(clientId)) return right;
  return undefined;
}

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
  const needed = !attached && kind === 'document' && (await rightToHeldFile(tx, clientId));
  if (needed && !may(actor, needed)) throw notFound();
  if (file.kind !== kind) throw invalid('clientId', otherKind);
  const { status, sha256, size, mediaType } = file;
  return attached ?? tx.attachments.create({ id, rootId, clientId, kind, status, sha256, size, mediaType });
}
