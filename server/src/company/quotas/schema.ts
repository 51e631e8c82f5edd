import type { OfTenant } from '../../base/database/schema';

/** The use of quotas that cannot be counted from a user's rows. A user who has never written has no row. */
export interface StoredAccount {
  userId: string;
  factor: number;
  /** Refused operations up to this `seq` are settled, and their content is gone. */
  clearedSeq: number;
  /** The daily counts hold until then. */
  resetsAt: string;
  dailyData: number;
  dailyFiles: number;
  /** When the administrators were last told that a quota is used up. */
  reachedAt: string | null;
}

export interface QuotaSchema {
  quotaAccounts: OfTenant & StoredAccount;
}
