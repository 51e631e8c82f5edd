import { includedIn, type Right, rightDefinitions } from '@kladde/shared/base/rights';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { t } from '../../base/language/locale';

const includes: Phrase = { de: 'Enthält: {rights}.', en: 'Includes: {rights}.' };

export function rightLabel(right: Right): string {
  return t(rightDefinitions[right].label);
}

/** What a right gives beyond its label. */
export function rightHint(right: Right): string | undefined {
  const { note } = rightDefinitions[right];
  const included = includedIn(right).map(rightLabel);
  const sentences = [note && t(note), included.length > 0 && t(includes, { rights: included.join('; ') })];
  return sentences.filter(Boolean).join(' ') || undefined;
}

/** Whether one of the held rights includes this one, which then cannot be removed by itself. */
export function comesWith(granted: readonly Right[], right: Right): boolean {
  return granted.some((other) => includedIn(other).includes(right));
}
