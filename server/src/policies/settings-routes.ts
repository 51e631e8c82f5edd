import { Count } from '@kladde/shared/base/values';
import { effectiveFlags } from '@kladde/shared/policies/levels';
import {
  approveLibrary,
  changeSettings,
  EnteredValues,
  moveLibrary,
  replaceSettings,
  SettingChanges,
} from '@kladde/shared/policies/operations';
import { Answers, AssessmentLevel, LIBRARY_ID, statuses } from '@kladde/shared/policies/records';
import {
  missingNames,
  schema,
  warningsFor,
  withDefaults,
  wording,
} from '@kladde/shared/policies/templates/schema';
import * as v from 'valibot';
import { repeatable } from '../company/api/resource-writes';
import { defineRoute, type RouteCall } from '../company/api/route';
import type { RunOptions } from '../company/operations/runner';
import { ignored, reading, readLibrary, writing } from './library';
import { shippedTexts } from './shipped';

const id = LIBRARY_ID;

const Settings = v.object({
  version: Count,
  level: AssessmentLevel,
  status: v.picklist(statuses),
  values: v.pipe(
    Answers,
    v.description("With the defaults of the user's language, and the effective flags."),
  ),
  missing: v.pipe(v.array(v.string()), v.description('The required variables that have no value yet.')),
  warnings: v.array(v.string()),
});

async function settingsOf(call: RouteCall): Promise<v.InferOutput<typeof Settings>> {
  const { version, level, status, answers } = (await readLibrary(call)).library;
  const { locale } = call.caller;
  return {
    version,
    level,
    status,
    values: { ...withDefaults(answers, locale), ...effectiveFlags({}, level), DOC_STATUS: status },
    missing: missingNames(answers),
    warnings: warningsFor(answers).map((warning) => wording(warning, 'title')[locale]),
  };
}

async function approve({ services, caller }: RouteCall, options: RunOptions): Promise<void> {
  await services.runner.run(
    caller,
    approveLibrary,
    { id, de: shippedTexts('de'), en: shippedTexts('en') },
    options,
  );
}

const readSchema = defineRoute({
  ...reading,
  method: 'GET',
  path: '/policies/schema',
  summary: 'Read the JSON Schema (draft-07) of the variables and flags',
  response: v.looseObject({ version: v.string() }),
  handler: async () => ({ ...schema }),
});

const readSettings = defineRoute({
  ...reading,
  method: 'GET',
  path: '/policies/settings',
  summary: "Read the policy library's level, values and status",
  response: Settings,
  handler: settingsOf,
});

const putSettings = defineRoute({
  ...writing,
  method: 'PUT',
  path: '/policies/settings',
  summary: "Replace the policy library's level, its values, or both",
  body: v.strictObject({
    level: v.optional(AssessmentLevel),
    values: v.optional(EnteredValues),
    baseVersion: v.optional(Count),
    version: v.optional(
      v.pipe(Count, v.description('In settings that are sent back, it counts as `baseVersion`.')),
    ),
    status: ignored,
    missing: ignored,
    warnings: ignored,
    ...repeatable,
  }),
  response: Settings,
  async handler(call) {
    const { level, values, version, baseVersion = version, clientOpId } = call.body;
    await call.services.runner.run(
      call.caller,
      replaceSettings,
      { id, level, values },
      { baseVersion, clientOpId },
    );
    const settings = await settingsOf(call);
    if (values?.DOC_STATUS !== 'Approved' || settings.status !== 'In review') return settings;
    await approve(call, { baseVersion: settings.version });
    return settingsOf(call);
  },
});

const postChanges = defineRoute({
  ...writing,
  method: 'POST',
  path: '/policies/settings/changes',
  summary: 'Change single values or the level, unless somebody else has changed the same ones',
  body: v.object({ changes: SettingChanges, ...repeatable }),
  response: Settings,
  async handler(call) {
    const { changes, clientOpId } = call.body;
    await call.services.runner.run(call.caller, changeSettings, { id, changes }, { clientOpId });
    return settingsOf(call);
  },
});

const postTransition = defineRoute({
  ...writing,
  method: 'POST',
  path: '/policies/transition',
  summary: 'Send the policy library into review, or back to draft',
  body: v.object({ to: moveLibrary.payload.entries.status, baseVersion: Count, ...repeatable }),
  response: Settings,
  async handler(call) {
    const { to, ...options } = call.body;
    await call.services.runner.run(call.caller, moveLibrary, { id, status: to }, options);
    return settingsOf(call);
  },
});

const postApproval = defineRoute({
  right: 'policies.approve',
  module: 'policies',
  method: 'POST',
  path: '/policies/approve',
  summary: 'Approve the policy library, which freezes a version',
  body: v.object({ baseVersion: Count, ...repeatable }),
  response: Settings,
  async handler(call) {
    await approve(call, call.body);
    return settingsOf(call);
  },
});

export const settingsRoutes = [
  readSchema,
  readSettings,
  putSettings,
  postChanges,
  postTransition,
  postApproval,
];
