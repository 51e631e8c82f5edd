export const KIB = 1024;
export const MIB = 1024 * KIB;
/** The most that a device may report in one request after a restore. */
export const MAX_REPORT_BYTES = 16 * MIB;

export const MAX_IMAGE_PIXELS = 120_000_000;
