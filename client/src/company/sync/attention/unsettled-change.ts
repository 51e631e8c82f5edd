import { domain } from '@kladde/shared/base/area';
import type { TableName } from '@kladde/shared/base/tables';
import { collisionsWith } from '@kladde/shared/company/sync/settle';
import type { OutboxEntry } from '@kladde/sync-protocol/device/storage';
import { subjectOf } from '@kladde/sync-protocol/execute';
import type { FieldCollision } from '@kladde/sync-protocol/refusal';
import type { Row } from '@kladde/sync-protocol/table';
import * as v from 'valibot';
import type { Store } from '../../../store/store';
import { syncPageParts } from '../../page-parts';

const Collisions = v.array(v.looseObject({ field: v.string(), mine: v.unknown() }));

/** A change that the server has not taken, compared with what the device knows now. */
export interface UnsettledChange {
  /** The record that it edits or decides on. */
  readonly row: Row | undefined;
  readonly collisions: readonly FieldCollision[];
  /** What it builds on is still on this device. */
  readonly canResend: boolean;
  /** Sends a change in its place. A decision holds only for the row that was shown. */
  resend(payload: unknown): Promise<unknown>;
}

export function unsettledChangeOf(
  store: Store,
  { clientOpId, envelope, answer, state }: OutboxEntry,
): UnsettledChange {
  const { opType, payload } = envelope;
  const operation = domain.operations.get(opType);
  const subject = operation && operation.onStale !== 'append' ? subjectOf(operation, payload) : undefined;
  const row = subject && store.get(subject.table as TableName, subject.id);
  const answered = answer?.status === 'conflict' ? answer.error?.details : undefined;
  const hasParent = !syncPageParts.all().some(({ lacksParent }) => lacksParent?.(store, payload));
  const isRefused = state === 'refused';
  const known = v.is(Collisions, answered) ? answered : [];
  return {
    row,
    collisions: isRefused && row && operation?.onStale === 'merge' ? collisionsWith(envelope, row) : known,
    canResend: isRefused && operation !== undefined && hasParent && (!subject || row !== undefined),
    async resend(next) {
      if (!operation) throw new Error(`${opType} is not known to this release.`);
      return store.dispatch(operation, next, { resolves: clientOpId, seenVersion: row?.version });
    },
  };
}
