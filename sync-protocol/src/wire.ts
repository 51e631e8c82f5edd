import * as v from 'valibot';
import { Pack } from './pack';
import { errorCodes } from './refusal';
import { Id, Instant } from './validation';

export const PROTOCOL = 1;
/** The operation that settles a refused one without doing anything in its place. */
export const DISCARD = 'operation.discard';
/** The collection that tells a device which of its refused operations have been settled. */
export const SETTLEMENTS = 'settlements';
/** The `details.reason` of what was not stored because its user has used up a quota. */
export const QUOTA_REASON = 'quota';
/** The `details.reason` of an operation that waits because it comes from a later release than the server's. */
export const UPDATE_REASON = 'server_outdated';
export const MAX_BATCH_OPERATIONS = 500;
export const MAX_DEPENDENCIES = 100;
export const MAX_USED_PARTS = 300;
export const MAX_JSON_BYTES = 2 * 1024 * 1024;
export const MAX_PAGE_ROWS = 5000;
export const MAX_PACKED_PAGE_ROWS = 10_000;
/** A clock that is further off than this is recorded and shown, and flags the times that it gave. */
export const CLOCK_TOLERANCE_MS = 5 * 60_000;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Version = v.pipe(Count, v.maxValue(2 ** 31 - 1));
const Token = v.pipe(v.string(), v.maxLength(4000), v.regex(/^[\w.-]*$/));

export const ErrorObject = v.object({
  code: v.picklist(errorCodes),
  message: v.string(),
  details: v.optional(v.unknown()),
});

export const ErrorAnswer = v.object({ error: ErrorObject });

const finalStatuses = ['applied', 'merged', 'conflict', 'rejected'] as const;
export type FinalStatus = (typeof finalStatuses)[number];

/** What the server answered before it was restored. `unsent`: made on the lost history, but never answered. */
const Original = v.object({
  epoch: Id,
  seq: Count,
  status: v.optional(v.picklist([...finalStatuses, 'unsent']), 'applied'),
  version: v.nullish(Version),
  late: v.optional(v.boolean()),
  error: v.optional(ErrorObject),
  proof: v.optional(Token),
});
export type Original = v.InferOutput<typeof Original>;

export const Envelope = v.object({
  clientOpId: Id,
  opType: v.pipe(v.string(), v.maxLength(100), v.regex(/^[\w.-]+$/)),
  baseVersion: v.nullish(Version, null),
  occurredAt: Instant,
  payload: v.unknown(),
  baseOp: v.nullish(Id),
  resolves: v.nullish(Id),
  dependsOn: v.nullish(v.pipe(v.array(Id), v.maxLength(MAX_DEPENDENCIES))),
  /** The payload's fields and choices that must not be ignored. A server that lacks one lets the operation wait. */
  uses: v.nullish(v.pipe(v.array(v.pipe(v.string(), v.maxLength(200))), v.maxLength(MAX_USED_PARTS))),
  original: v.optional(Original),
});
export type Envelope = v.InferOutput<typeof Envelope>;

export const PushRequest = v.object({
  protocol: v.literal(PROTOCOL),
  deviceId: Id,
  sentAt: Instant,
  /** The newest `head` that this device was given. */
  head: v.optional(Token),
  // Only the id has to be valid for an operation to get a result of its own.
  operations: v.pipe(v.array(v.looseObject({ clientOpId: Id })), v.maxLength(MAX_BATCH_OPERATIONS)),
});
export type PushRequest = v.InferOutput<typeof PushRequest>;

export const Result = v.object({
  clientOpId: v.string(),
  status: v.picklist([...finalStatuses, 'waiting', 'failed']),
  replayed: v.boolean(),
  late: v.boolean(),
  seq: v.nullable(Count),
  version: v.nullable(Count),
  error: v.optional(ErrorObject),
  /** Shows a restored server that it had accepted the operation, and with which rights. */
  proof: v.optional(Token),
});
export type Result = v.InferOutput<typeof Result>;

export const PushAnswer = v.object({
  epoch: v.string(),
  /** Names this point in the server's history. A restored server does not know it. */
  head: v.string(),
  results: v.array(Result),
});
export type PushAnswer = v.InferOutput<typeof PushAnswer>;

/** The `details` of a 413 or 429 for a batch whose first operations have got their results. */
export const PartlyAnswered = v.object({ answered: PushAnswer });

export const AtQuota = v.object({ reason: v.literal(QUOTA_REASON) });

export const AwaitsUpdate = v.object({ reason: v.literal(UPDATE_REASON) });

export const PullRequest = v.object({
  cursor: v.optional(Token),
  limit: v.optional(v.pipe(v.string(), v.digits(), v.toNumber(), v.minValue(1))),
  deviceId: v.optional(Id),
  head: v.optional(Token),
  /** Asks the last page for digests. They cost a pass over the user's whole scope. */
  digests: v.optional(v.picklist(['true', 'false'])),
  /** Lets a pull from the start bring its rows in `packs`. */
  packed: v.optional(v.picklist(['true', 'false'])),
  /** Collections, joined by commas, whose every row is to be sent again on the way from `cursor`. */
  again: v.optional(v.pipe(v.string(), v.maxLength(4000), v.regex(/^[a-zA-Z,]*$/))),
});
export type PullRequest = v.InferOutput<typeof PullRequest>;

const AnyRow = v.looseObject({ id: v.string(), version: v.number() });

export const Page = v.object({
  epoch: v.string(),
  head: v.string(),
  cursor: v.string(),
  more: v.boolean(),
  /** On the last page: the replica is complete up to here. */
  seq: Count,
  changes: v.record(v.string(), v.array(AnyRow)),
  removed: v.record(v.string(), v.array(v.string())),
  /** Rows that this pull has not brought before. They come before `removed` and `changes`. */
  packs: v.optional(v.array(Pack)),
  /** On the first of several pages: about how many rows there are to fetch in all. */
  total: v.optional(Count),
  /** On the last page: the user's operations that took effect since the last complete pull. */
  included: v.optional(v.array(v.string())),
  digests: v.optional(v.record(v.string(), v.string())),
  /** An erasure or a change of scope lies on the way, so the device must keep no earlier state of these rows. */
  forgets: v.optional(v.boolean()),
  /** The answer to a request with `again`, which a server of an earlier release ignores. */
  sendsAgain: v.optional(v.boolean()),
});
export type Page = v.InferOutput<typeof Page>;

/** Rows to show until a first sync is done, which brings them too. */
export const FirstPage = v.pick(Page, ['changes']);
export type FirstPage = v.InferOutput<typeof FirstPage>;

export const UploadAnswer = v.object({
  id: v.string(),
  clientId: v.string(),
  sha256: v.string(),
  size: Count,
});
export type UploadAnswer = v.InferOutput<typeof UploadAnswer>;

export const MAX_IDS_PER_CHECK = 10_000;
const IdList = v.pipe(v.array(Id), v.maxLength(MAX_IDS_PER_CHECK));
const Collection = v.pipe(v.string(), v.regex(/^[a-zA-Z]{1,60}$/));

/** Asks which of these records and files the server does not hold. */
export const MissingRequest = v.object({
  deviceId: Id,
  head: v.optional(Token),
  records: v.optional(v.record(Collection, IdList), {}),
  files: v.optional(IdList, []),
});
export type MissingRequest = v.InferOutput<typeof MissingRequest>;

export const MissingAnswer = v.object({
  epoch: v.string(),
  head: v.string(),
  records: v.record(v.string(), v.array(v.string())),
  files: v.array(v.string()),
});
export type MissingAnswer = v.InferOutput<typeof MissingAnswer>;

/** What a device still has of the history that a restore took from the server. */
export const RecoveryReport = v.object({
  deviceId: Id,
  records: v.record(Collection, v.array(v.looseObject({ id: Id, version: Version }))),
});
export type RecoveryReport = v.InferOutput<typeof RecoveryReport>;

/** What only the device knows about itself, for the admin console. */
export const DeviceReport = v.object({
  deviceId: Id,
  sentAt: Instant,
  appVersion: v.pipe(v.string(), v.regex(/^[\w.+-]{1,60}$/)),
  waitingOperations: Version,
  waitingFiles: Version,
  storage: v.nullable(v.object({ usedBytes: Count, quotaBytes: Count, persistent: v.boolean() })),
  /** The last comparison of digests, with the collections that had to be rebuilt. */
  digest: v.nullable(
    v.object({ checkedAt: Instant, repaired: v.pipe(v.array(Collection), v.maxLength(200)) }),
  ),
});
export type DeviceReport = v.InferOutput<typeof DeviceReport>;

export const Acknowledgement = v.object({ received: v.literal(true) });

export function tookEffect(status: Result['status']): boolean {
  return status === 'applied' || status === 'merged';
}
