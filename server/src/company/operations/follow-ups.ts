import type { Operation } from '@kladde/shared/base/define-operation';
import { defineExtensionPoint } from '@kladde/shared/base/extension-point';
import type { Actor } from '@kladde/shared/base/rights';
import type { Layer, Write } from '@kladde/sync-protocol/layer';
import type { Job } from '@kladde/sync-protocol/operation';
import type { Receipt } from '../sync/schema';
import type { Ledger } from './ledger';

/** An operation that has run, and is about to be booked. */
export interface Applied {
  readonly operation: Operation;
  readonly actor: Actor;
  /** As the operation leaves them. */
  readonly rows: Layer;
  readonly receipt: Omit<Receipt, 'seq'>;
  readonly writes: readonly Write[];
  readonly jobs: readonly Job[];
}

export type FollowUp = (ledger: Ledger) => void;

/**
 * What the server stores along with an operation. Each reads before the booking, since reading can be refused as
 * too large, and gives the step that writes after it.
 */
export const followUps = defineExtensionPoint<(applied: Applied) => Promise<FollowUp | undefined>>();

export async function prepareFollowUps(applied: Applied): Promise<FollowUp[]> {
  const prepared: (FollowUp | undefined)[] = [];
  for (const prepare of followUps.all()) prepared.push(await prepare(applied));
  return prepared.filter((followUp) => followUp !== undefined);
}
