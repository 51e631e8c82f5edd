import { deriveId } from '@kladde/sync-protocol/ids';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import * as v from 'valibot';
import { defineTable, toEveryone } from '../base/define-table';
import { Day, Id, Instant, recordFields } from '../base/values';
import { levels } from './levels';

export const LIBRARY_ID = deriveId('policyLibrary');

export function policyId(slug: string): string {
  return deriveId('policy', slug);
}

export const statuses = ['Draft', 'In review', 'Approved'] as const;
export type Status = (typeof statuses)[number];

export const AssessmentLevel = v.picklist(levels);

/** Values by the name of their variable. */
export const Answers = v.record(v.string(), v.union([v.string(), v.boolean()]));
export type Answers = v.InferOutput<typeof Answers>;

export const PolicyLibrary = v.object({
  ...recordFields,
  level: AssessmentLevel,
  /** Only what was entered. Any other variable has its default. */
  answers: Answers,
  status: v.picklist(statuses),
});
export type PolicyLibrary = v.InferOutput<typeof PolicyLibrary>;

/** What a business has until somebody changes it. */
export const untouchedLibrary: PolicyLibrary = {
  id: LIBRARY_ID,
  version: 0,
  level: 'AL2',
  answers: {},
  status: 'Draft',
};

/** How a business departs from one shipped document. A text that is null is the shipped one. */
export const Policy = v.object({
  ...recordFields,
  slug: v.string(),
  protectionOverride: v.nullable(AssessmentLevel),
  textDe: v.nullable(v.string()),
  textEn: v.nullable(v.string()),
});
export type Policy = v.InferOutput<typeof Policy>;

export const textFields = { de: 'textDe', en: 'textEn' } as const;

export function untouchedPolicy(slug: string): Policy {
  return { id: policyId(slug), version: 0, slug, protectionOverride: null, textDe: null, textEn: null };
}

export const PolicyVersion = v.object({
  ...recordFields,
  /** 1 for the first approval. */
  ordinal: v.number(),
  /** `DOC_VERSION` and `DOC_DATE` as they were approved. */
  name: v.string(),
  datedOn: Day,
  level: AssessmentLevel,
  approverId: Id,
  approverName: v.string(),
  approvedAt: Instant,
});
export type PolicyVersion = v.InferOutput<typeof PolicyVersion>;

/** Under its version's id: the `Edition` of each language, as JSON. It stays on the server. */
const PolicySnapshot = v.object({ ...recordFields, editions: v.string() });

const toReaders = { ...toEveryone, needs: 'policies.read' } as const;

const levelLabel = { de: 'Prüfstufe', en: 'Assessment level' } satisfies Phrase;

export const policyTables = {
  policyLibraries: defineTable({
    label: { de: 'Angaben der Richtlinien', en: 'Policy settings' },
    record: PolicyLibrary,
    indexes: [],
    sharing: toReaders,
    fieldLabels: {
      level: levelLabel,
      answers: { de: 'Angaben', en: 'Values' },
      status: {
        values: {
          Draft: { de: 'Entwurf', en: 'Draft' },
          'In review': { de: 'In Prüfung', en: 'In review' },
          Approved: { de: 'Freigegeben', en: 'Approved' },
        },
      },
    },
  }),
  policies: defineTable({
    label: { de: 'Richtlinie', en: 'Policy' },
    record: Policy,
    indexes: [],
    sharing: toReaders,
    fieldLabels: {
      slug: { de: 'Dokument', en: 'Document' },
      protectionOverride: { de: 'Eigene Prüfstufe', en: 'Own level' },
      textDe: { de: 'Deutscher Text', en: 'German text' },
      textEn: { de: 'Englischer Text', en: 'English text' },
    },
  }),
  policyVersions: defineTable({
    label: { de: 'Freigabe der Richtlinien', en: 'Approval of the policies' },
    record: PolicyVersion,
    indexes: [],
    sharing: toReaders,
    naming: { fields: ['name'] },
    fieldLabels: {
      datedOn: { de: 'Datum', en: 'Date' },
      level: levelLabel,
      approverId: { de: 'Freigabe durch', en: 'Approver' },
      approverName: { de: 'Freigegeben von', en: 'Approved by' },
      approvedAt: { de: 'Abgeschlossen am', en: 'Closed' },
    },
    references: { approverId: 'users' },
  }),
  policySnapshots: defineTable({
    label: { de: 'Freigegebene Texte', en: 'Approved texts' },
    record: PolicySnapshot,
    indexes: [],
    audited: false,
  }),
};
