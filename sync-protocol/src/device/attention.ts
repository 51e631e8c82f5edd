import { DISCARD, SETTLEMENTS } from '../wire';
import { awaitingUpdate } from './awaiting-update';
import type { Device } from './device';
import type { OutboxEntry } from './storage';
import { isAtQuota, needsPassword } from './transport';

/** How long an operation may be `waiting` or `failed` before a person is shown it. */
const LINGER_MS = 5 * 60_000;

/** Of a refused operation and the attempts to settle it, only the newest asks for attention. */
export function needingAttention(device: Device): OutboxEntry[] {
  const entries = [...device.entries.values()];
  const takenUp = new Set(entries.map(({ envelope }) => envelope.resolves));
  return entries.filter(({ state, clientOpId }) => state === 'refused' && !takenUp.has(clientOpId));
}

/** Operations that the server has long put off, unless they wait for a quota, a password or an update, which their author cannot settle. */
export function lingering(device: Device): OutboxEntry[] {
  const longAgo = new Date(device.options.now().getTime() - LINGER_MS).toISOString();
  const awaited = awaitingUpdate(device.entries.values());
  return [...device.entries.values()].filter(
    ({ clientOpId, state, answer, answeredAt = longAgo }) =>
      state === 'pending' &&
      answeredAt < longAgo &&
      !isAtQuota(answer?.error) &&
      !needsPassword(answer?.error) &&
      !awaited.has(clientOpId),
  );
}

/** Until it is rebuilt after a restore, the replica may hold a settlement that the server has lost. */
async function isSettledElsewhere({ meta, view }: Device, { clientOpId }: OutboxEntry): Promise<boolean> {
  return !meta.recovery && (await view.replica.get(SETTLEMENTS, clientOpId)) !== undefined;
}

/** The entries that are done with: included in the replica, or refused and since settled. */
export async function finishedEntries(device: Device): Promise<OutboxEntry[]> {
  const finished = new Map<string, OutboxEntry>();
  const settle = (clientOpId: string | null | undefined): void => {
    const entry = device.entries.get(clientOpId ?? '');
    if (entry?.state !== 'refused' || finished.has(entry.clientOpId)) return;
    finished.set(entry.clientOpId, entry);
    settle(entry.envelope.resolves);
  };

  for (const entry of device.entries.values()) {
    if (entry.state === 'confirmed') {
      settle(entry.envelope.resolves);
      if (device.includes(entry)) finished.set(entry.clientOpId, entry);
    } else if (
      entry.state === 'refused' &&
      (entry.envelope.opType === DISCARD || (await isSettledElsewhere(device, entry)))
    ) {
      // A discard is refused only if somebody else was quicker, and it has no content to keep.
      settle(entry.clientOpId);
    }
  }
  return [...finished.values()].map((entry) => ({ ...entry, state: 'kept' }));
}
