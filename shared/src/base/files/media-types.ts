export const UNKNOWN_TYPE = 'application/octet-stream';

const INERT = /^(application\/pdf|image\/(jpeg|png|webp|gif|avif|heic)|audio\/[\w.-]+)(;[^,]*)?$/;

/** Whether a browser shows a file of this type without running anything in it. SVG and HTML are not. */
export function isInert(mediaType: string): boolean {
  return INERT.test(mediaType);
}

/** A `blob:` address has the app's origin, so content that could run there loses its type. */
export function withSafeType(content: Blob): Blob {
  return isInert(content.type) ? content : new Blob([content], { type: UNKNOWN_TYPE });
}
