import type { Reader } from '../../base/define-operation';
import type { Attachment } from '../../company/files/records';
import type { Report } from './records';
import type { Snapshot } from './snapshot-schema';

/**
 * The photos and the signature that a report may show, arrived or not. A snapshot comes from a device, so
 * naming a file gives no access to it: it has to be the order's, and to have the hash that the customer saw.
 * Any other gets a placeholder, since a photo must never cost the signature.
 */
export function filesOf(
  ofOrder: readonly Attachment[],
  { signatureClientId }: Pick<Report, 'signatureClientId'>,
  { photos }: Pick<Snapshot, 'photos'>,
): Attachment[] {
  const hashes = new Map(photos.map((photo) => [photo.clientId, photo.sha256]));
  function isShown({ clientId, kind, status, sha256 }: Attachment): boolean {
    if (status === 'refused') return false;
    if (clientId === signatureClientId) return true;
    const seen = hashes.get(clientId);
    return kind === 'photo' && seen !== undefined && (seen === null || sha256 === null || seen === sha256);
  }
  return ofOrder.filter(isShown);
}

/** The logo that the customer saw, if it is one that the company has had. */
export function logoOf(ofCompany: readonly Attachment[], { company: { logo } }: Snapshot): Attachment[] {
  return ofCompany.filter(({ clientId, sha256 }) => clientId === logo?.clientId && sha256 === logo.sha256);
}

/** The longer edge of a picture, in pixels: sharp in print, yet many photos stay within the size of a file. */
export function pictureEdge({ photos }: Snapshot): number {
  return photos.length > 60 ? 600 : 1000;
}

/**
 * The photos of a snapshot that the order does not have, and may still get: the operation that attaches one
 * can be stalled, or return only after a restore. A file that was refused or belongs elsewhere never comes.
 */
export async function photosToCome(tx: Reader, report: Report, now: string): Promise<string[]> {
  if (!report.snapshot || !report.photosAwaitedUntil || now >= report.photosAwaitedUntil) return [];
  const attached = new Set(
    (await tx.attachments.list('rootId', report.workOrderId)).map((file) => file.clientId),
  );
  const toCome: string[] = [];
  for (const { clientId } of report.snapshot.photos) {
    if (attached.has(clientId) || (await tx.attachments.list('clientId', clientId)).length > 0) continue;
    const upload = await tx.uploads.get(clientId);
    if (!upload || (upload.kind === 'photo' && upload.status !== 'refused')) toCome.push(clientId);
  }
  return toCome;
}
