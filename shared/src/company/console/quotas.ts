import * as v from 'valibot';
import { Count, Id, Instant } from '../../base/values';

/** The most by which an administrator can multiply one user's quotas. */
export const MAX_QUOTA_FACTOR = 10;

export const quotaNames = ['openOperations', 'refused', 'unattached', 'dailyData', 'dailyFiles'] as const;
export type QuotaName = (typeof quotaNames)[number];

export const QuotaFactor = v.pipe(Count, v.minValue(1), v.maxValue(MAX_QUOTA_FACTOR));

const Amount = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Use = v.object({ used: Amount, limit: Amount });
export type Use = v.InferOutput<typeof Use>;

/** How much of each quota a user has used. All but `openOperations` are in bytes. */
export const UserQuotas = v.object({
  /** The id of the user. */
  id: Id,
  name: v.string(),
  factor: QuotaFactor,
  openOperations: Use,
  refused: Use,
  unattached: Use,
  dailyData: Use,
  dailyFiles: Use,
  /** When the daily quotas start again. Null while nothing counts against them. */
  resetsAt: v.nullable(Instant),
});
export type UserQuotas = v.InferOutput<typeof UserQuotas>;

export function isUsedUp({ used, limit }: Use): boolean {
  return used >= limit;
}
