import type { Variant } from '@kladde/shared/base/files/variants';
import type { Accessor } from 'solid-js';
import { createFileUrl, type FileUrl } from './files';

export function urlOf(file: FileUrl): string | undefined {
  return typeof file === 'string' ? undefined : file.url;
}

/** For a picture that is simply left out while it is not at hand. */
export function createPictureUrl(
  clientId: Accessor<string | null | undefined>,
  variant?: Variant,
): Accessor<string | undefined> {
  const file = createFileUrl(clientId, variant);
  return () => urlOf(file());
}
