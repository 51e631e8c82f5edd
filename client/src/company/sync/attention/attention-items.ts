import type { Backlog } from '@kladde/sync-protocol/device/engine';
import type { OutboxEntry } from '@kladde/sync-protocol/device/storage';

/** A change that a person has to look at, and the later ones that cannot go before it. */
export interface AttentionItem {
  readonly entry: OutboxEntry;
  readonly behind: OutboxEntry[];
}

/** A change that only waits for another is not listed by itself, nor is one that has just been settled. */
export function attentionItemsIn({ refused, waiting, lingering }: Backlog): AttentionItem[] {
  if (refused.length + lingering.length === 0) return [];
  const items: AttentionItem[] = [];
  const blockedBy = new Map<string, AttentionItem>();
  function add(entry: OutboxEntry): void {
    const item = { entry, behind: [] };
    items.push(item);
    blockedBy.set(entry.clientOpId, item);
    if (entry.envelope.resolves) blockedBy.set(entry.envelope.resolves, item);
  }

  for (const entry of refused) add(entry);
  const decided = new Set(waiting.map(({ envelope }) => envelope.resolves));
  const lingers = new Set(lingering);
  for (const entry of waiting) {
    const { dependsOn } = entry.envelope;
    const cause = dependsOn?.map((id) => blockedBy.get(id)).find(Boolean);
    if (cause) {
      cause.behind.push(entry);
      blockedBy.set(entry.clientOpId, cause);
    } else if (decided.has(entry.clientOpId) || dependsOn?.some((id) => decided.has(id))) {
      decided.add(entry.clientOpId);
    } else if (lingers.has(entry)) add(entry);
  }
  return items;
}
