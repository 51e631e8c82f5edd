import * as v from 'valibot';
import { Id, Instant } from '../../base/values';

const Fields = v.nullable(v.record(v.string(), v.unknown()));

/** One changed record, as `GET /audit` answers it. */
export const AuditItem = v.object({
  id: v.string(),
  at: Instant,
  userId: Id,
  userName: v.nullable(v.string()),
  /** Null for a change over REST or by the server itself. */
  deviceId: v.nullable(Id),
  userAgent: v.nullable(v.string()),
  clientOpId: Id,
  action: v.string(),
  actionLabel: v.string(),
  entity: v.string(),
  entityLabel: v.string(),
  entityId: Id,
  /** The record's present name, or its last one. A part without one has its order's. */
  name: v.nullable(v.string()),
  /** Only the fields that changed. Null before a record was made, and after it was removed. */
  before: Fields,
  after: Fields,
});
export type AuditItem = v.InferOutput<typeof AuditItem>;
