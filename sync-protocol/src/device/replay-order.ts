import type { OutboxEntry } from './storage';

/**
 * The entries in the order in which the server gives them effect. One that builds on a refused entry is left out
 * until that is settled, and then comes after the entry that settles it.
 */
export function inOrderOfEffect(entries: ReadonlyMap<string, OutboxEntry>): OutboxEntry[] {
  const ordered: OutboxEntry[] = [];
  const held: OutboxEntry[] = [];
  const open = new Set<string>();

  function place(entry: OutboxEntry): void {
    const { clientOpId, state, envelope } = entry;
    const waits = state === 'pending' && envelope.dependsOn?.some((id) => open.has(id));
    if (waits) held.push(entry);
    if (waits || state === 'refused') return void open.add(clientOpId);
    open.delete(clientOpId);
    ordered.push(entry);
    if (!envelope.resolves) return;
    let settled: string | null | undefined = envelope.resolves;
    while (settled && open.delete(settled)) settled = entries.get(settled)?.envelope.resolves;
    for (const waiting of held.splice(0)) if (open.has(waiting.clientOpId)) place(waiting);
  }

  for (const entry of entries.values()) place(entry);
  return ordered;
}
