import { isSame } from '@kladde/sync-protocol/canonical';
import { deriveId } from '@kladde/sync-protocol/ids';
import { changesOf } from '@kladde/sync-protocol/merge';
import { parse } from '@kladde/sync-protocol/validation';
import * as v from 'valibot';
import { defineOperation, type Tx } from '../base/define-operation';
import { languageLabels } from '../base/labels';
import type { Shipped } from './edition';
import {
  Answers,
  AssessmentLevel,
  LIBRARY_ID,
  type PolicyLibrary,
  policyId,
  statuses,
  untouchedLibrary,
  untouchedPolicy,
} from './records';
import { isDefault, variableLabels } from './templates/schema';

// The schema's validator and the parser are imported when an operation runs, so that they slow no start.

const MAX_VALUES = 500;

const fieldLabels = { ...variableLabels, ...languageLabels, values: { de: 'Werte', en: 'Values' } };
const ofLibrary = { module: 'policies', subject: 'policyLibraries', fieldLabels } as const;
const id = v.literal(LIBRARY_ID);

/** What was entered, before the schema has checked it. */
export const EnteredValues = v.pipe(
  v.unknown(),
  v.check((values) => !Array.isArray(values)),
  v.record(v.string(), v.unknown()),
  v.maxEntries(MAX_VALUES),
);

/** By a variable's name, or `level`. `from` is what the editor saw, and null stands for the default. */
export const SettingChanges = v.pipe(
  v.record(v.string(), v.object({ from: v.unknown(), to: v.unknown() })),
  v.maxEntries(MAX_VALUES),
);

async function libraryIn(tx: Tx): Promise<PolicyLibrary> {
  return (await tx.policyLibraries.get(LIBRARY_ID)) ?? tx.policyLibraries.create(untouchedLibrary);
}

/** Any change starts a new draft. */
async function saveSettings(
  tx: Tx,
  library: PolicyLibrary,
  level: unknown,
  values: Record<string, unknown>,
): Promise<void> {
  const [{ checkedAnswers }, { templateValuesOf }] = await Promise.all([
    import('./templates/check-answers'),
    import('./edition'),
  ]);
  const next = { ...parse(v.object({ level: AssessmentLevel }), { level }), answers: checkedAnswers(values) };
  const readsTheSame = isSame(
    templateValuesOf(library, 'en'),
    templateValuesOf({ ...library, ...next }, 'en'),
  );
  const status = readsTheSame && next.level === library.level ? library.status : 'Draft';
  await tx.policyLibraries.update(LIBRARY_ID, { ...next, status });
}

export const replaceSettings = defineOperation({
  ...ofLibrary,
  type: 'policyLibrary.replace',
  label: { de: 'Angaben der Richtlinien ersetzt', en: 'Policy settings replaced' },
  right: 'policies.write',
  reach: 'online',
  onStale: 'strict',
  payload: v.object({ id, level: v.optional(AssessmentLevel), values: v.optional(EnteredValues) }),
  async apply(tx, { level, values }) {
    const library = await libraryIn(tx);
    await saveSettings(tx, library, level ?? library.level, values ?? library.answers);
    const wanted = values?.DOC_STATUS;
    if (!v.is(v.picklist(statuses), wanted) || wanted === library.status) return;
    const { status } = await libraryIn(tx);
    if (wanted !== status) (await import('./status')).requireTransition(status, wanted);
    // An approval is an operation of its own.
    if (wanted !== 'Approved') await tx.policyLibraries.update(LIBRARY_ID, { status: wanted });
  },
});

export const changeSettings = defineOperation({
  ...ofLibrary,
  type: 'policyLibrary.change',
  label: { de: 'Angaben der Richtlinien geändert', en: 'Policy settings changed' },
  right: 'policies.write',
  reach: 'online',
  onStale: 'merge',
  payload: v.object({ id, changes: SettingChanges }),
  async apply(tx, { changes }, { merge }) {
    const library = await libraryIn(tx);
    // Whoever read a default cannot tell whether it was stored, so both are compared as null.
    const own = (name: string, value: unknown): unknown => (isDefault(name, value) ? null : value);
    const stored = { ...library.answers, level: library.level };
    const patch = merge<Record<string, unknown>>(
      Object.fromEntries(Object.entries(stored).map(([name, value]) => [name, own(name, value)])),
      Object.fromEntries(
        Object.entries(changes).map(([name, { from, to }]) => [
          name,
          { from: own(name, from), to: own(name, to) },
        ]),
      ),
    );
    const { level, ...values } = { ...stored, ...patch };
    await saveSettings(tx, library, level, values);
  },
});

export const moveLibrary = defineOperation({
  ...ofLibrary,
  type: 'policyLibrary.transition',
  label: { de: 'Status der Richtlinien geändert', en: 'Status of the policies changed' },
  right: 'policies.write',
  reach: 'online',
  onStale: 'strict',
  payload: v.object({ id, status: v.picklist(['Draft', 'In review']) }),
  async apply(tx, { status }) {
    (await import('./status')).requireTransition((await libraryIn(tx)).status, status);
    await tx.policyLibraries.update(LIBRARY_ID, { status });
  },
});

const ShippedTexts = v.custom<Shipped>((texts) => typeof texts === 'object');

/** Internal, since only the server can vouch for the shipped texts that it freezes. */
export const approveLibrary = defineOperation({
  ...ofLibrary,
  type: 'policyLibrary.approve',
  label: { de: 'Richtlinien freigegeben', en: 'Policies approved' },
  right: 'policies.approve',
  reach: 'internal',
  onStale: 'strict',
  payload: v.object({ id, de: ShippedTexts, en: ShippedTexts }),
  async apply(tx, shipped, { actor, now }) {
    const [rules, { editionOf }] = await Promise.all([import('./status'), import('./edition')]);
    const [before, versions, policies] = [
      await libraryIn(tx),
      await tx.policyVersions.all(),
      await tx.policies.all(),
    ];
    rules.requireTransition(before.status, 'Approved');
    const obstacle = rules.obstacleToApproval(before, versions);
    if (obstacle) throw obstacle;

    const library = await tx.policyLibraries.update(LIBRARY_ID, { status: 'Approved' });
    const de = editionOf(library, policies, shipped.de, 'de');
    const en = editionOf(library, policies, shipped.en, 'en');
    const ordinal = versions.length + 1;
    const version = await tx.policyVersions.create({
      id: deriveId('policyVersion', ordinal),
      ordinal,
      name: String(en.values.DOC_VERSION),
      datedOn: String(en.values.DOC_DATE),
      level: library.level,
      approverId: actor.id,
      approverName: (await tx.users.require(actor.id)).name,
      approvedAt: now,
    });
    await tx.policySnapshots.create({ id: version.id, editions: JSON.stringify({ de, en }) });
  },
});

const OwnText = v.nullable(v.string());

/** Internal, since only the server knows which documents there are. */
export const updatePolicy = defineOperation({
  type: 'policy.update',
  label: { de: 'Richtlinie geändert', en: 'Policy changed' },
  right: 'policies.write',
  module: 'policies',
  reach: 'internal',
  onStale: 'merge',
  subject: 'policies',
  payload: v.object({
    id: v.string(),
    slug: v.string(),
    changes: changesOf({ protectionOverride: v.nullable(AssessmentLevel), textDe: OwnText, textEn: OwnText }),
  }),
  async apply(tx, { slug, changes }, { merge }) {
    const stored = await tx.policies.get(policyId(slug));
    const patch = merge(stored ?? untouchedPolicy(slug), changes);
    if (Object.keys(patch).length === 0) return;
    const { checkTemplate } = await import('./templates/template');
    for (const text of [patch.textDe, patch.textEn]) if (typeof text === 'string') checkTemplate(text);
    if (stored) await tx.policies.update(stored.id, patch);
    else await tx.policies.create({ ...untouchedPolicy(slug), ...patch });
    await libraryIn(tx);
    await tx.policyLibraries.update(LIBRARY_ID, { status: 'Draft' });
  },
});

/** For a repeatable migration. Only defaults change, so the status stays. */
export const migrateSettings = defineOperation({
  type: 'policyLibrary.migrate',
  label: { de: 'Vorgaben der Richtlinien aktualisiert', en: 'Policy defaults updated' },
  right: 'authenticated',
  reach: 'internal',
  onStale: 'strict',
  subject: 'policyLibraries',
  payload: v.object({ id, answers: Answers }),
  async apply(tx, { answers }) {
    await tx.policyLibraries.update(LIBRARY_ID, { answers });
  },
});

export const policyOperations = [
  replaceSettings,
  changeSettings,
  moveLibrary,
  approveLibrary,
  updatePolicy,
  migrateSettings,
];
