import type { FieldLabels } from '@kladde/sync-protocol/labels';
import * as v from 'valibot';
import { defineTable } from '../../base/define-table';
import { Count, Id, Instant, MaybeText, recordFields, Sha256, Text } from '../../base/values';

export const MAX_FILE_BYTES = 50 * 1024 * 1024;

export const FileKind = v.picklist(['photo', 'voice', 'signature', 'document']);
export type FileKind = v.InferOutput<typeof FileKind>;

const fileState = {
  kind: FileKind,
  /** A record can name a file before the file has arrived. */
  status: v.picklist(['pending', 'present', 'refused']),
  sha256: v.nullable(Sha256),
  size: v.nullable(Count),
  /** Read from the content, never taken from the sender. */
  mediaType: MaybeText,
};

/** A file as the server knows it. Its id is the `clientId` that its sender chose. */
export const Upload = v.object({
  ...recordFields,
  ...fileState,
  ownerId: Id,
  name: MaybeText,
  createdAt: Instant,
});
export type Upload = v.InferOutput<typeof Upload>;

/** Ties a file to an aggregate, such as an order. Whoever sees the aggregate may read the file. */
export const Attachment = v.object({ ...recordFields, ...fileState, rootId: Text, clientId: Id });
export type Attachment = v.InferOutput<typeof Attachment>;

const fileStateLabels = {
  kind: {
    values: {
      photo: { de: 'Foto', en: 'Photo' },
      voice: { de: 'Sprachnotiz', en: 'Voice note' },
      signature: { de: 'Unterschrift', en: 'Signature' },
      document: { de: 'Dokument', en: 'Document' },
    },
  },
  status: {
    values: {
      pending: { de: 'Ausstehend', en: 'Pending' },
      present: { de: 'Vorhanden', en: 'Present' },
      refused: { de: 'Abgewiesen', en: 'Refused' },
    },
  },
  size: { de: 'Größe in Byte', en: 'Size in bytes' },
  mediaType: { de: 'Dateityp', en: 'File type' },
} satisfies FieldLabels;

export const fileTables = {
  uploads: defineTable({
    label: { de: 'Datei', en: 'File' },
    record: Upload,
    indexes: [],
    naming: { fields: ['name'] },
    fieldLabels: { ...fileStateLabels, ownerId: { de: 'Hochgeladen von', en: 'Uploaded by' } },
    references: { ownerId: 'users' },
  }),
  attachments: defineTable({
    label: { de: 'Anhang', en: 'Attachment' },
    record: Attachment,
    indexes: ['rootId', 'clientId'],
    sharing: { root: (attachment) => attachment.rootId, wholeWith: ['orders.readAll'] },
    audited: false,
    fieldLabels: { ...fileStateLabels, rootId: { de: 'Gehört zu', en: 'Belongs to' } },
    references: { clientId: 'uploads', rootId: null },
  }),
};
