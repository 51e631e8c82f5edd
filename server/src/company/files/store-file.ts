import { open } from 'node:fs/promises';
import { fileArrived, receiveFile, refuseFile } from '@kladde/shared/company/files/operations';
import { type FileKind, MAX_FILE_BYTES } from '@kladde/shared/company/files/records';
import { invalid, Refusal } from '@kladde/sync-protocol/refusal';
import type { UploadAnswer } from '@kladde/sync-protocol/wire';
import { sha256Of } from '../../base/storage/content-hash';
import type { Caller } from '../api/caller';
import { fileTooLarge } from '../api/errors';
import type { RunOptions } from '../operations/runner';
import { Account } from '../quotas/account';
import { requireRoomForFile } from '../quotas/files';
import { countedSize } from '../quotas/usage';
import type { Services } from '../services';
import { discardUnnamed, isSafelyStored } from './discard';
import { inspect } from './inspect';
import { findUpload, isPresent } from './uploads';

const empty = { de: 'Die Datei ist leer.', en: 'The file is empty.' };

interface FileLabel {
  readonly clientId: string;
  readonly kind: FileKind;
  readonly name: string | null;
}

export interface IncomingFile extends FileLabel {
  /** The bytes, or the path of a scratch file. */
  readonly content: Buffer | string;
  readonly sha256: string;
  readonly size: number;
  /** A record is about to name it without an attachment. */
  readonly isAwaited?: boolean;
  /** The server has made it, so no quota applies. */
  readonly isOwn?: boolean;
}

export interface Accepted extends UploadAnswer {
  /** The same file had arrived before. */
  readonly repeated: boolean;
}

async function isRepeat(services: Services, { tenantId }: Caller, file: IncomingFile): Promise<boolean> {
  const upload = await findUpload(services, tenantId, file.clientId);
  if (!isPresent(upload)) return false;
  if (upload.sha256 !== file.sha256 || upload.kind !== file.kind) throw fileArrived();
  return true;
}

async function mediaTypeOrRefusal(services: Services, caller: Caller, file: IncomingFile): Promise<string> {
  const { clientId: id, kind, name, content, size } = file;
  try {
    if (size > MAX_FILE_BYTES) throw fileTooLarge();
    if (size === 0) throw invalid('file', empty);
    return await inspect(content, kind);
  } catch (error) {
    if (error instanceof Refusal) await services.runner.run(caller, refuseFile, { id, kind, name });
    throw error;
  }
}

async function put({ files }: Services, tenantId: string, { sha256, content }: IncomingFile): Promise<void> {
  if (typeof content !== 'string') return files.put(tenantId, sha256, content);
  const scratch = await open(content);
  await files.put(tenantId, sha256, scratch.createReadStream()).finally(() => scratch.close());
}

/** Refuses before the file is decoded and stored. Gives the check that holds for uploads at the same time too. */
async function withinQuotas(services: Services, caller: Caller, file: IncomingFile): Promise<RunOptions> {
  const { settings, database, clock } = services;
  await database.forTenant(caller.tenantId, async (trx) => {
    const account = await Account.open(trx, settings, caller.id, clock.now());
    await account.requireRoom('dailyData');
    await requireRoomForFile(trx, account, file);
  });
  return {
    async before(ledger, trx) {
      const account = await ledger.account(caller.id);
      if (account) await requireRoomForFile(trx, account, file);
      account?.charge('dailyFiles', countedSize(file.size));
    },
  };
}

/** False if a repeat that was sent at the same time was quicker. A refused file's content does not stay. */
async function receive(services: Services, caller: Caller, file: IncomingFile): Promise<boolean> {
  const { clientId: id, kind, name, sha256, size } = file;
  const options = file.isOwn ? {} : await withinQuotas(services, caller, file);
  const mediaType = await mediaTypeOrRefusal(services, caller, file);
  // The content comes first, so that no record ever names a file that is not there.
  await put(services, caller.tenantId, file);
  try {
    await services.runner.run(caller, receiveFile, { id, kind, name, sha256, size, mediaType }, options);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await discardUnnamed(services, caller.tenantId, [sha256]);
    if (await isRepeat(services, caller, file)) return false;
    throw error;
  }
}

/** Checks, stores and records a file, once for each `clientId`. */
export async function acceptFile(services: Services, caller: Caller, file: IncomingFile): Promise<Accepted> {
  const { clientId: id, sha256, size } = file;
  const repeated = (await isRepeat(services, caller, file)) || !(await receive(services, caller, file));
  // Equal content may have been discarded between the storing and the recording.
  if (!(await isSafelyStored(services, caller.tenantId, sha256))) await put(services, caller.tenantId, file);
  return { id, clientId: id, sha256, size, repeated };
}

/** Stores a file that the server has made. Other bytes under a `clientId` that is taken are a `conflict`. */
export function storeFile(
  services: Services,
  caller: Caller,
  { bytes, ...label }: FileLabel & { readonly bytes: Uint8Array },
): Promise<Accepted> {
  const content = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const sha256 = sha256Of(content);
  return acceptFile(services, caller, { ...label, content, sha256, size: content.length, isOwn: true });
}
