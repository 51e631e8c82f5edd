import type { Variant } from '@kladde/shared/base/files/variants';
import { variantEdges } from '@kladde/shared/base/files/variants';
import { api } from '../network/api';
import { NoConnection } from '../network/request';
import type { Local } from '../storage/local';
import { scaledPicture } from './scaled-picture';

let scaling: Promise<unknown> = Promise.resolve();

/**
 * A variant of a picture in the outbox, if the browser can read it. Pictures take turns from the moment that
 * they are read, since each takes tens of megabytes.
 */
function makeVariant(
  { outbox, cache }: Local,
  clientId: string,
  variant: Variant,
): Promise<Blob | undefined> {
  const made = scaling.then(async () => {
    const original = await outbox.readContent(clientId);
    if (!original) return undefined;
    const earlier = await cache.get(clientId, variant);
    if (earlier) return earlier;
    try {
      const picture = await scaledPicture(original, variantEdges[variant]);
      await cache.put(clientId, variant, picture).catch(console.warn);
      return picture;
    } catch (error) {
      if (error instanceof DOMException) return undefined;
      throw error;
    }
  });
  scaling = Promise.allSettled([made]).then(() => undefined);
  return made;
}

async function heldFile(local: Local, clientId: string, variant?: Variant): Promise<Blob | undefined> {
  return (
    (await local.cache.get(clientId, variant)) ??
    (variant ? makeVariant(local, clientId, variant) : local.outbox.readContent(clientId))
  );
}

/** Without the server, another size of a picture is better than none. */
async function otherSize({ cache }: Local, clientId: string): Promise<Blob> {
  for (const other of ['preview', undefined, 'thumb'] as const) {
    const substitute = await cache.get(clientId, other);
    if (substitute) return substitute;
  }
  throw new NoConnection();
}

export async function heldPicture(local: Local, clientId: string, variant: Variant): Promise<Blob> {
  return (await heldFile(local, clientId, variant)) ?? otherSize(local, clientId);
}

/** From the outbox, the cache or the server. */
export async function loadFile(
  local: Local,
  mayKeep: () => boolean,
  clientId: string,
  variant?: Variant,
): Promise<Blob> {
  const held = await heldFile(local, clientId, variant);
  if (held) return held;
  try {
    const content = await api.file(
      `/field/documents/${encodeURIComponent(clientId)}`,
      variant && { variant },
    );
    // The device may have been revoked while the file was on its way.
    if (mayKeep()) await local.cache.put(clientId, variant, content).catch(console.warn);
    return content;
  } catch (error) {
    if (!variant || !(error instanceof NoConnection)) throw error;
    return otherSize(local, clientId);
  }
}

/** Puts a file into the cache. One that this device has sent goes there too, since the outbox lets go of it. */
export async function keepFile(
  local: Local,
  mayKeep: () => boolean,
  clientId: string,
  variant?: Variant,
): Promise<void> {
  if (await local.cache.has(clientId, variant)) return;
  const content = await loadFile(local, mayKeep, clientId, variant);
  if (!variant && mayKeep() && !(await local.cache.has(clientId)))
    await local.cache.put(clientId, undefined, content);
}
