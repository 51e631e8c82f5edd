/** § 12 UStG. */
export const STANDARD_VAT_PERCENT = '19';
export const REDUCED_VAT_PERCENT = '7';
