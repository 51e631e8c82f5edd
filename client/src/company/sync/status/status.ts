import { awaitingUpdate } from '@kladde/sync-protocol/device/awaiting-update';
import type { Backlog } from '@kladde/sync-protocol/device/engine';
import type { Link } from '@kladde/sync-protocol/device/lanes';
import { isAtQuota } from '@kladde/sync-protocol/device/transport';
import { countChanges } from '../../../store/change-count';
import { attentionItemsIn } from '../attention/attention-items';

export type SyncState = 'saved' | 'loading' | 'sending' | 'waiting' | 'offline' | 'attention';

export interface SyncStatus {
  readonly state: SyncState;
  /** The changes and files that wait, or that need attention. */
  readonly count: number;
}

/** The server's message, while work stays on this device because a quota is used up. */
export function quotaMessage({ waiting, waitingFiles }: Backlog, link: Link): string | undefined {
  if (waiting.length + waitingFiles.length === 0) return undefined;
  return link.quota ?? waiting.find(({ answer }) => isAtQuota(answer?.error))?.answer?.error?.message;
}

export function statusOf(backlog: Backlog, link: Link, hasSynced: boolean): SyncStatus {
  const needAttention = attentionItemsIn(backlog).length + backlog.refusedFiles.length;
  if (needAttention > 0) return { state: 'attention', count: needAttention };
  const count = countChanges(backlog.waiting, backlog.waitingFiles);
  if (link.connection === 'offline') return { state: 'offline', count };
  if (count === 0) return { state: hasSynced || link.pause ? 'saved' : 'loading', count };
  const isHeldUp = link.pause !== null || link.connection === 'troubled' || link.storageFault;
  const hasToWait = quotaMessage(backlog, link) || awaitingUpdate(backlog.waiting).size > 0;
  return { state: isHeldUp || hasToWait ? 'waiting' : 'sending', count };
}
