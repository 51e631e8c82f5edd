import { domain } from '@kladde/shared/base/area';
import { NAME_SEPARATOR } from '@kladde/shared/base/naming';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { t } from '../../../base/language/locale';
import type { Store } from '../../../store/store';
import { asText, changeInWords } from '../change-words';
import type { Unapplied } from './unapplied';

const notApplied: Phrase = { de: 'Nicht übernommen: {change}', en: 'Not applied: {change}' };

/** A change in words, for a note that keeps it, or for the clipboard. */
export function noteText(store: Store, { sent, row, name }: Unapplied): string {
  const label = domain.operations.get(sent.opType)?.label;
  const change = [label && t(label), name].filter(Boolean).join(NAME_SEPARATOR);
  return [t(notApplied, { change }), asText(changeInWords(store, sent, row))].join('\n');
}
