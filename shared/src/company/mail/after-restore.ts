import type { Layer, Write } from '@kladde/sync-protocol/layer';
import type { Row } from '@kladde/sync-protocol/table';
import { overwrite, rewriteExactly } from '../restore/rewrite';
import { type Mailed, withLostChange } from './mailings';

/** Makes a lost write of a document that is mailed again. Its e-mails merge with later ones, and are never a conflict. */
export async function rewriteMailedDocument(layer: Layer, write: Write): Promise<void> {
  const { table, id } = write;
  const [before, after, current] = [write.before, write.after, await layer.get(table, id)] as (
    | (Row & Mailed)
    | undefined
  )[];
  if (!before || !after || !current) return rewriteExactly(layer, write);
  const isLater = after.sentAt !== before.sentAt && (after.sentAt ?? '') >= (current.sentAt ?? '');
  const { sentAt, sentTo } = isLater ? after : current;
  const mail = {
    sentAt,
    sentTo,
    mailings: withLostChange(current.mailings, before.mailings, after.mailings),
  };
  await overwrite(layer, table, { ...current, ...mail });
  await rewriteExactly(layer, { ...write, before: { ...before, ...mail }, after: { ...after, ...mail } });
}
