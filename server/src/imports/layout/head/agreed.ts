import { atMost, type Found, LIKELY, PROVEN, SURE } from '../found';

/** The first of several, which is sure only if they agree. */
export function agreed(values: readonly Found[]): Found | undefined {
  const [first] = values;
  if (!first) return undefined;
  if (values.some(({ value }) => value !== first.value)) return atMost(first, LIKELY);
  const isTwice = new Set(values.map(({ words }) => words[0]?.place)).size > 1 && first.confidence >= SURE;
  return isTwice ? { ...first, confidence: PROVEN } : first;
}
