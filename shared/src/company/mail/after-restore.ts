import type { Layer, Write } from '@kladde/sync-protocol/layer';
import type { InvoiceDocument } from '../../billing/records';
import { overwrite, rewriteExactly } from '../restore/rewrite';
import { withLostChange } from './mailings';

/** Makes a lost write of an invoice document again. Its e-mails merge with later ones, and are never a conflict. */
export async function rewriteMailedDocument(layer: Layer, write: Write): Promise<void> {
  const { table, id } = write;
  const [before, after, current] = [write.before, write.after, await layer.get(table, id)] as (
    | InvoiceDocument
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
