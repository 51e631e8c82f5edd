import { domain } from '@kladde/shared/base/area';
import type { FileKind } from '@kladde/shared/company/files/records';
import type { OutboxEntry, OutboxFile } from '@kladde/sync-protocol/device/storage';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { fieldOf } from '@kladde/sync-protocol/table';
import { t } from '../../base/language/locale';

/** The fields that hold what a person typed, as against ids and codes. */
export const typedFields = [
  'title',
  'name',
  'text',
  'description',
  'caption',
  'summary',
  'signerName',
  'reason',
  'email',
  'phone',
];

const change: Phrase = { de: 'Änderung', en: 'Change' };

const fileLabels: Record<string, Phrase | undefined> = {
  photo: { de: 'Bilddatei', en: 'Image file' },
  voice: { de: 'Sprachaufnahme', en: 'Voice recording' },
  signature: { de: 'Bild der Unterschrift', en: 'Image of the signature' },
  document: { de: 'Dokument', en: 'Document' },
} satisfies Record<FileKind, Phrase>;

function partOf(value: unknown, field: string): unknown {
  return typeof value === 'object' && value !== null ? fieldOf(value, field) : undefined;
}

/** An entry may come from a release that knew other operations. */
export function entryLabel({ envelope }: OutboxEntry): string {
  return t(domain.operations.get(envelope.opType)?.label ?? change);
}

export function fileLabel({ kind }: OutboxFile): string {
  return t(fileLabels[kind] ?? change);
}

/** What was typed, by which a person recognises their entry. */
export function entryContent({ envelope: { payload }, caption }: OutboxEntry): string {
  const changes = partOf(payload, 'changes');
  return typedFields
    .map((field) => partOf(payload, field) ?? partOf(partOf(changes, field), 'to'))
    .filter((value) => typeof value === 'string' && value !== '' && value !== caption)
    .join(' · ');
}
