import { entryOf } from '@kladde/sync-protocol/maps';
import type { Closable, Services } from '../services';

function createFilings(): Closable & { readonly underWay: Map<string, Promise<unknown>> } {
  const underWay = new Map<string, Promise<unknown>>();
  return { underWay, close: () => underWay.clear() };
}

/** A request for a new document's PDF often meets the job that files it. It then waits, and does not render it again. */
export async function fileOnce(
  services: Services,
  tenantId: string,
  documentId: string,
  file: () => Promise<unknown>,
): Promise<void> {
  const { underWay } = services.instanceOf(createFilings);
  const key = `${tenantId} ${documentId}`;
  await entryOf(underWay, key, () => file().finally(() => underWay.delete(key)));
}
