import { DeviceReport, ErrorObject, Result } from '@kladde/sync-protocol/wire';
import * as v from 'valibot';
import { Count, Id, Instant } from '../../base/values';
import { checkSteps } from '../restore/records';
import { NumberRange } from '../settings/records';
import { ways } from '../sync/settling/assess';
import { ComparedField } from '../sync/settling/compare';

const AnyRow = v.looseObject({ id: Id, version: Count });

export const DeviceState = v.object({
  id: Id,
  userId: Id,
  userName: v.string(),
  userAgent: v.string(),
  appVersion: v.nullable(v.string()),
  lastContactAt: Instant,
  /** The operations that the server has answered since the device's last complete pull, whoever they concern. */
  lag: v.nullable(Count),
  waitingOperations: v.nullable(Count),
  waitingFiles: v.nullable(Count),
  storage: DeviceReport.entries.storage,
  /** Positive if the device is ahead. */
  clockOffsetMs: v.nullable(v.number()),
  digest: DeviceReport.entries.digest,
  revokedAt: v.nullable(Instant),
  /** How the user is signed in on the device. With null, their work waits there until they sign in again. */
  signedIn: v.nullable(v.picklist(['password', 'pin'])),
});
export type DeviceState = v.InferOutput<typeof DeviceState>;

export const LoggedOperation = v.object({
  /** The operation's `clientOpId`. */
  id: Id,
  seq: v.nullable(Count),
  opType: v.string(),
  payload: v.unknown(),
  status: Result.entries.status,
  late: v.boolean(),
  error: v.nullable(ErrorObject),
  userId: Id,
  /** Null for what the server did on its own account. */
  userName: v.nullable(v.string()),
  deviceId: v.nullable(Id),
  occurredAt: Instant,
  receivedAt: Instant,
  root: v.nullable(Id),
  /** The order, or else the site or customer, in words. */
  about: v.nullable(v.string()),
  resolves: v.nullable(Id),
  /** The operation waits for a person to settle it. Of several attempts at the same thing, only the newest does. */
  open: v.boolean(),
  settlement: v.nullable(
    v.object({
      how: v.picklist(['discarded', 'applied', 'attached', 'replaced']),
      resolvedBy: Id,
      settledBy: Id,
      settledByName: v.nullable(v.string()),
      settledAt: Instant,
    }),
  ),
});
export type LoggedOperation = v.InferOutput<typeof LoggedOperation>;

export const OperationDetail = v.object({
  ...LoggedOperation.entries,
  /** The record that the operation creates or edits, as it is now. */
  current: v.nullable(AnyRow),
  /** The name of that record, even if it has been removed. */
  recordName: v.string(),
  /** While the operation is open: each field that an edit would change, beside the record. */
  fields: v.array(ComparedField),
  /** Why it cannot be applied whole today, with the reader's rights. */
  obstacle: v.nullable(ErrorObject),
  /** The decisions that work today. `partly` is `edit` with `without`. */
  ways: v.array(v.picklist(ways)),
  without: v.array(v.string()),
  /** The fields whose values are typed and not chosen. */
  typed: v.array(v.string()),
  /** For a timer's start: its open taps, which are settled with it. */
  followers: Count,
});
export type OperationDetail = v.InferOutput<typeof OperationDetail>;

export const MissingRecord = v.object({
  id: Id,
  collection: v.string(),
  record: AnyRow,
  reportedBy: v.nullable(v.string()),
  reportedAt: Instant,
});
export type MissingRecord = v.InferOutput<typeof MissingRecord>;

/** An invoice, a payment or a change of access that was handed back, and does not fit the restored data yet. */
export const WaitingChange = v.object({
  id: Id,
  /** The type of its operation, or its action in the audit log. */
  action: v.string(),
  at: Instant,
  /** The number of the document that the change issued. */
  number: v.nullable(v.string()),
});
export type WaitingChange = v.InferOutput<typeof WaitingChange>;

export const RestoreState = v.object({
  formerEpochs: v.array(
    v.object({ epoch: Id, endedAt: Instant, cause: v.picklist(['restored', 'detected']) }),
  ),
  waitingReplays: Count,
  missingRecords: Count,
  waitingChanges: v.array(WaitingChange),
  /** The steps of the review that no administrator has confirmed yet. */
  openChecks: v.array(v.picklist(checkSteps)),
  /** Set while the range is locked. Its `next` is the highest that the backup held or a device has reported. */
  lockedInvoiceRange: v.nullable(NumberRange),
});
export type RestoreState = v.InferOutput<typeof RestoreState>;

export const Overview = v.object({ openOperations: Count, restore: RestoreState });
export type Overview = v.InferOutput<typeof Overview>;
