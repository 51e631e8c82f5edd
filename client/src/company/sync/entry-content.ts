import { domain } from '@kladde/shared/base/area';
import { NAME_SEPARATOR } from '@kladde/shared/base/naming';
import type { FileKind } from '@kladde/shared/company/files/records';
import { inputKindOf } from '@kladde/shared/company/sync/settling/inputs';
import type { OutboxEntry, OutboxFile } from '@kladde/sync-protocol/device/storage';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { t } from '../../base/language/locale';
import type { Store } from '../../store/store';
import { changeInWords } from './change-words';

const change: Phrase = { de: 'Änderung', en: 'Change' };

const fileLabels: Record<string, Phrase | undefined> = {
  photo: { de: 'Bilddatei', en: 'Image file' },
  voice: { de: 'Sprachaufnahme', en: 'Voice recording' },
  signature: { de: 'Bild der Unterschrift', en: 'Image of the signature' },
  document: { de: 'Dokument', en: 'Document' },
} satisfies Record<FileKind, Phrase>;

/** An entry may come from a release that knew other operations. */
export function entryLabel({ envelope }: OutboxEntry): string {
  return t(domain.operations.get(envelope.opType)?.label ?? change);
}

export function fileLabel({ kind }: OutboxFile): string {
  return t(fileLabels[kind] ?? change);
}

/** The record and what was typed, by which a person recognises their entry. */
export function entryContent(store: Store, { envelope, caption, record }: OutboxEntry): string {
  const typed = changeInWords(store, envelope).filter(({ field }) => inputKindOf(envelope, field));
  return [...new Set([record?.name, ...typed.map(({ text }) => text)])]
    .filter((text) => text && !caption?.split(NAME_SEPARATOR).includes(text) && text !== caption)
    .join(NAME_SEPARATOR);
}
