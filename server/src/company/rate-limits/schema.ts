export interface RateLimitSchema {
  rateCounters: { key: string; count: number; resetsAt: string };
}
