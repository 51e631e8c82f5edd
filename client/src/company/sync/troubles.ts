import type { Backlog } from '@kladde/sync-protocol/device/engine';
import type { OutboxEntry } from '@kladde/sync-protocol/device/storage';

/** A change that a person has to look at, and the later ones that cannot go before it. */
export interface Trouble {
  readonly entry: OutboxEntry;
  readonly behind: OutboxEntry[];
}

/** What only waits for another is no trouble of its own, and neither is what has just been decided on. */
export function troublesIn({ refused, waiting, lingering }: Backlog): Trouble[] {
  if (refused.length + lingering.length === 0) return [];
  const troubles: Trouble[] = [];
  const blockedBy = new Map<string, Trouble>();
  function add(entry: OutboxEntry): void {
    const trouble = { entry, behind: [] };
    troubles.push(trouble);
    blockedBy.set(entry.clientOpId, trouble);
    if (entry.envelope.resolves) blockedBy.set(entry.envelope.resolves, trouble);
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
  return troubles;
}
