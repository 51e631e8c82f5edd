import { domain } from '@kladde/shared/app/domain';
import { subjectOf } from '@kladde/sync-protocol/execute';
import { truthOf } from './oracle';
import type { World } from './world';

function causeOf(truth, { opType, payload }, { code, details }): string {
  const operation = domain.operations.get(opType);
  if (code === 'conflict' && Array.isArray(details))
    return operation.onStale === 'strict'
      ? 'its record has changed since'
      : 'another value was entered since';
  if (code === 'forbidden') return 'its author lacks the right';
  if (code !== 'not_found') return 'a rule refuses it';

  const subject = subjectOf(operation, payload);
  const isCreation = operation.onStale === 'append' && payload.workOrderId;
  const [table, id] = isCreation ? ['workOrders', payload.workOrderId] : [subject?.table, subject?.id];
  if (!table || truth[table].some((row) => row.id === id)) return 'its author cannot see the record';
  const hasExisted = truth.auditEntries.some(({ entityId }) => entityId === id);
  return hasExisted ? 'its record was removed' : 'its record has not come back';
}

/** Counts the replays that wait although every device has called, and not for an operation before them. */
export async function countWaitingReplays(world: World): Promise<void> {
  if (world.witness.restores === 0) return;
  const truth = await truthOf(world);
  for (const { originalSeq, status, envelope, refusal } of truth.stalledOperations) {
    const [sent, reason] = [JSON.parse(envelope), JSON.parse(refusal)];
    if (originalSeq === null || status !== 'waiting' || reason.details?.reason === 'dependency') continue;
    const kind = sent.original.status === 'unsent' ? 'never answered' : 'once confirmed';
    world.count('replays left waiting');
    world.count(`replays left waiting: ${kind}, ${causeOf(truth, sent, reason)}`);
    world.witness.log?.(`${envelope} ${refusal}`);
  }
}
