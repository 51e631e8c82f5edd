import type { OutboxEntry } from './storage';

/**
 * The entries in the order in which the server gives them effect: first those that it has confirmed, in its own order.
 * One that builds on a refused entry is left out until that is settled, and then comes after the entry that settles it.
 */
export function inOrderOfEffect(entries: ReadonlyMap<string, OutboxEntry>): OutboxEntry[] {
  const all = [...entries.values()];
  const seqOf = ({ answer }: OutboxEntry): number => answer?.seq ?? 0;
  const confirmed = all.filter(({ state }) => state === 'confirmed').sort((a, b) => seqOf(a) - seqOf(b));
  const ordered: OutboxEntry[] = [];
  const held: OutboxEntry[] = [];
  const open = new Set(all.flatMap(({ state, clientOpId }) => (state === 'refused' ? clientOpId : [])));

  function place(entry: OutboxEntry): void {
    const { clientOpId, state, envelope } = entry;
    if (state === 'pending' && envelope.dependsOn?.some((id) => open.has(id))) {
      held.push(entry);
      open.add(clientOpId);
      return;
    }
    open.delete(clientOpId);
    ordered.push(entry);
    if (!envelope.resolves) return;
    let settled: string | null | undefined = envelope.resolves;
    while (settled && open.delete(settled)) settled = entries.get(settled)?.envelope.resolves;
    for (const waiting of held.splice(0)) if (open.has(waiting.clientOpId)) place(waiting);
  }

  for (const entry of [...confirmed, ...all.filter(({ state }) => state === 'pending')]) place(entry);
  return ordered;
}
