/** A file's content as it is stored. Safari is known to lose a stored `Blob`, but not a buffer. */
export interface StoredBytes {
  readonly bytes: ArrayBuffer;
  readonly type: string;
}

export async function toStored(content: Blob): Promise<StoredBytes> {
  return { bytes: await content.arrayBuffer(), type: content.type };
}

export function fromStored(stored: StoredBytes | undefined): Blob | undefined {
  return stored && new Blob([stored.bytes], { type: stored.type });
}
