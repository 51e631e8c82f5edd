import type { OutboxEntry, OutboxFile } from '@kladde/sync-protocol/device/storage';

/** The files that none of these entries names. The others are part of their entry, as a photo's is. */
export function filesOnTheirOwn(entries: readonly OutboxEntry[], files: readonly OutboxFile[]): OutboxFile[] {
  if (files.length === 0) return [];
  const named = new Set(entries.flatMap(({ envelope }) => Object.values(envelope.payload ?? {})));
  return files.filter(({ clientId }) => !named.has(clientId));
}

/** Counts a change and its files as one, as a user would. */
export function countChanges(entries: readonly OutboxEntry[], files: readonly OutboxFile[]): number {
  return entries.length + filesOnTheirOwn(entries, files).length;
}
