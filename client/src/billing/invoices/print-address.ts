import { MAX_PRINTED } from '@kladde/shared/billing/answers';

/** One id too many is kept, so that the page can say that there are more. */
export function printAddress(ids: readonly string[]): string {
  return `/billing/print?ids=${ids.slice(0, MAX_PRINTED + 1).join(',')}`;
}
