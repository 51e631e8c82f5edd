import type { DeviceReport, FinalStatus, Original } from '@kladde/sync-protocol/wire';
import type { Generated } from 'kysely';
import type { OfTenant } from '../../base/database/schema';
import type { DemoState } from '../people/demo-state';
import type { Scope } from './scope';

/** The final answer to an operation. A repeat gets the same one. */
export interface Receipt {
  clientOpId: string;
  seq: number;
  userId: string;
  /** Null for a call that came over REST or from the server itself. */
  deviceId: string | null;
  opType: string;
  /** JSON. */
  payload: string;
  /** Of user, type and payload, to tell a repeat from another operation with the same id. */
  fingerprint: string;
  baseVersion: number | null;
  resolves: string | null;
  /** The aggregate that it is about, which for most is an order. */
  root: string | null;
  occurredAt: string;
  receivedAt: string;
  status: FinalStatus;
  late: boolean;
  version: number | null;
  /** The versions that it left, by `table/id`, for a later `baseOp`. A row that is not listed is at 1. */
  versions: Record<string, number>;
  /** JSON of a `RefusalData`. */
  refusal: string | null;
  /** For a replay, its answer before the restore. */
  original: Omit<Original, 'error' | 'proof'> | null;
  /** The rights with which a device's operation took effect. */
  packedRights: string | null;
}

/** An operation that is `waiting` or has `failed`. It has no receipt yet. */
export interface StalledOperation {
  clientOpId: string;
  userId: string;
  deviceId: string | null;
  opType: string;
  /** JSON. */
  envelope: string;
  root: string | null;
  status: 'waiting' | 'failed';
  /** JSON of a `RefusalData`. */
  refusal: string;
  /** Set for a replay after a restore, which the server retries by itself in this order. */
  originalSeq: number | null;
  /** It came with all of its author's rights, and not by a token or a PIN, so the server may retry it in their name. */
  byAuthor: boolean;
  /** Its device's clock was off when it was sent. */
  clockSuspect: boolean;
  since: string;
  /** Its place in the batch that brought it. */
  ordinal: number;
}

/** The last change of a row under a root. A row that is gone, or has moved, keeps its entry. */
export interface FeedEntry {
  root: string;
  collection: string;
  recordId: string;
  seq: number;
  /** The row's size then, by which a page is kept small. */
  bytes: number;
}

export interface AuditEntry {
  seq: number;
  ordinal: number;
  at: string;
  userId: string;
  deviceId: string | null;
  clientOpId: string;
  action: string;
  entity: string;
  entityId: string;
  before: Record<string, unknown> | null;
  after: Record<string, unknown> | null;
}

/** A browser profile as one user uses it. */
export interface DeviceRow {
  id: string;
  userId: string;
  userAgent: string;
  lastContactAt: string;
  pulledSeq: number | null;
  /** Positive if the device is ahead. */
  clockOffsetMs: number | null;
  appVersion: string | null;
  waitingOperations: number | null;
  waitingFiles: number | null;
  storage: DeviceReport['storage'];
  digest: DeviceReport['digest'];
  revokedAt: string | null;
}

/** A record that a device held and the restored server lacked. */
export interface LostRecord {
  collection: string;
  recordId: string;
  version: number;
  /** JSON. */
  record: string;
  userId: string;
  deviceId: string;
  reportedAt: string;
}

export interface SyncSchema {
  tenants: {
    id: string;
    epoch: Generated<string>;
    seq: Generated<number>;
    mark: Generated<string>;
    secret: Generated<string>;
    hasWebhooks: Generated<boolean>;
    demo: DemoState | null;
    createdAt: Generated<string>;
  };
  receipts: OfTenant & Receipt;
  stalledOperations: OfTenant & StalledOperation;
  feed: OfTenant & FeedEntry;
  auditEntries: OfTenant & AuditEntry;
  /** A random mark for each commit, by which a device's place in the history is recognised. */
  commits: OfTenant & { seq: number; mark: string };
  historyWords: OfTenant & {
    block: number;
    words: string;
    namedBy: string[];
    checkedSeq: number;
    facts: string[] | null;
    firstAt: string | null;
    lastAt: string | null;
  };
  scopes: OfTenant & { fingerprint: string; scope: Scope; storedAt: string };
  devices: OfTenant & DeviceRow;
  formerEpochs: OfTenant & { epoch: string; endedAt: string; cause: 'restored' | 'detected' };
  lostRecords: OfTenant & LostRecord;
}
