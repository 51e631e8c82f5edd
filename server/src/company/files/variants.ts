import { Variant, variantEdges } from '@kladde/shared/base/files/variants';
import { FILE_RECEIVED } from '@kladde/shared/company/files/operations';
import type { Upload } from '@kladde/shared/company/files/records';
import { scaledJpeg } from '../../base/pictures/pictures';
import { forAdministrators, type JobDefinition } from '../jobs/definitions';
import type { Services } from '../services';
import { findUpload, isPresent, type StoredFile } from './uploads';

/** Only these kinds were found to decode when they arrived. */
export function hasVariants({ kind }: Pick<Upload, 'kind'>): boolean {
  return kind === 'photo' || kind === 'signature';
}

/** The storage key of a picture's variant, which is made first if the job has not got to it yet. */
export async function variantKey(
  { files }: Services,
  tenantId: string,
  { sha256, mediaType }: Pick<StoredFile, 'sha256' | 'mediaType'>,
  variant: Variant,
): Promise<string> {
  const key = `${sha256}.${variant}`;
  if ((await files.size(tenantId, key)) === undefined) {
    const original = await files.read(tenantId, sha256);
    await files.put(tenantId, key, await scaledJpeg(original, mediaType, variantEdges[variant]));
  }
  return key;
}

/** A photo or signature as an upright JPEG with no metadata. */
export async function variantOf(
  services: Services,
  tenantId: string,
  picture: Pick<StoredFile, 'sha256' | 'mediaType'>,
  variant: Variant,
): Promise<Buffer> {
  return services.files.read(tenantId, await variantKey(services, tenantId, picture, variant));
}

export const makeVariants: JobDefinition = {
  name: FILE_RECEIVED,
  onFailure: forAdministrators({
    de: 'Ein Foto ließ sich nicht verkleinern',
    en: 'A photo could not be scaled',
  }),
  async run(services, tenantId, data) {
    const upload = await findUpload(services, tenantId, String(data.clientId));
    if (!isPresent(upload) || !hasVariants(upload)) return;
    for (const variant of Variant.options) await variantKey(services, tenantId, upload, variant);
  },
};
