export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;

/** 24 hours. A day in a time zone can have 23 or 25: see `language/zoned.ts`. */
export const DAY_MS = 24 * HOUR_MS;
