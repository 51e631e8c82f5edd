import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { byTheServer, type Context, defineOperation, type Tx } from '../../base/define-operation';
import { Count, Id, MaybeText, Sha256, Text } from '../../base/values';
import { rightToHeldFile } from './attach';
import { FileKind, type Upload } from './records';

/** The job that follows a file's arrival. Its data is `{ clientId }`. */
export const FILE_RECEIVED = 'file.received';
/** The job that follows a file's refusal, with the same data. */
export const FILE_REFUSED = 'file.refused';

const phrases = {
  arrived: {
    de: 'Unter dieser Kennung wurde schon eine andere Datei hochgeladen.',
    en: 'Another file has already been uploaded under this id.',
  },
  reserved: {
    de: 'Diese Kennung ist für eine andere Datei vorgesehen.',
    en: 'This id is reserved for another file.',
  },
} satisfies Record<string, Phrase>;

type FileState = Pick<Upload, 'kind' | 'status' | 'sha256' | 'size' | 'mediaType'>;

const noContent = { status: 'refused', sha256: null, size: null, mediaType: null } as const;

export function fileArrived(): Refusal {
  return new Refusal('conflict', phrases.arrived, { reason: 'file_arrived' });
}

/** Why this user cannot send a file of this kind under this id, if anything speaks against it. */
async function refusalOfUpload(
  tx: Tx,
  userId: string,
  id: string,
  kind: FileKind,
): Promise<Refusal | undefined> {
  const upload = await tx.uploads.get(id);
  if (!upload) return undefined;
  if (upload.status === 'present') return fileArrived();
  const isAwaited = (await tx.attachments.list('clientId', id)).length > 0;
  if (upload.ownerId === userId && (upload.kind === kind || !isAwaited)) return undefined;
  return new Refusal('conflict', phrases.reserved, { reason: 'file_reserved' });
}

async function saveFileState(
  tx: Tx,
  { actor, now, enqueue }: Context,
  { id, name, ...state }: FileState & Pick<Upload, 'id' | 'name'>,
): Promise<void> {
  if (await tx.uploads.get(id)) await tx.uploads.update(id, { ...state, name });
  else await tx.uploads.create({ ...state, id, name, ownerId: actor.id, createdAt: now });
  for (const attachment of await tx.attachments.list('clientId', id)) {
    await tx.attachments.update(attachment.id, state);
  }
  enqueue({ name: state.status === 'present' ? FILE_RECEIVED : FILE_REFUSED, data: { clientId: id } });
}

export const receiveFile = defineOperation({
  type: 'file.receive',
  label: { de: 'Datei empfangen', en: 'File received' },
  ...byTheServer,
  subject: 'uploads',
  payload: v.object({
    id: Id,
    kind: FileKind,
    name: MaybeText,
    sha256: Sha256,
    size: Count,
    mediaType: Text,
  }),
  async apply(tx, file, context) {
    const obstacle = await refusalOfUpload(tx, context.actor.id, file.id, file.kind);
    if (obstacle) throw obstacle;
    await saveFileState(tx, context, { ...file, status: 'present' });
  },
});

/** Tells whoever waits for a file that it will not come. A good file may still follow under the same id. */
export const refuseFile = defineOperation({
  type: 'file.refuse',
  label: { de: 'Datei abgelehnt', en: 'File refused' },
  ...byTheServer,
  subject: 'uploads',
  payload: v.object({ id: Id, kind: FileKind, name: MaybeText }),
  async apply(tx, file, context) {
    if (await refusalOfUpload(tx, context.actor.id, file.id, file.kind)) return;
    await saveFileState(tx, context, { ...file, ...noContent });
  },
});

/** The ids stay taken, with no content. A file that has been attached in the meantime stays. */
export const removeUnattachedFiles = defineOperation({
  type: 'file.removeUnattached',
  label: { de: 'Dateien ohne Eintrag gelöscht', en: 'Files with no record deleted' },
  right: 'sync.manage',
  reach: 'internal',
  onStale: 'append',
  subject: null,
  payload: v.object({ ids: v.array(Id) }),
  fieldLabels: { ids: { de: 'Dateien', en: 'Files' } },
  async apply(tx, { ids }) {
    for (const id of ids) {
      const isNamed =
        (await tx.attachments.list('clientId', id)).length > 0 || (await rightToHeldFile(tx, id));
      if (!isNamed) await tx.uploads.update(id, noContent);
    }
  },
});

export const fileOperations = [receiveFile, refuseFile, removeUnattachedFiles];
