import { requireRight } from '@kladde/shared/base/rights';
import { Id, Sha256 } from '@kladde/shared/base/values';
import { otherBusiness } from '@kladde/shared/company/console/rescue';
import { FileKind } from '@kladde/shared/company/files/records';
import { requireAllRights } from '@kladde/shared/company/people/authority';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import { parse } from '@kladde/sync-protocol/validation';
import { PushRequest, Result, UploadAnswer } from '@kladde/sync-protocol/wire';
import * as v from 'valibot';
import { withScratchFile } from '../../base/storage/scratch';
import { type Caller, loadCaller } from '../api/caller';
import { defineRoute, type RouteCall } from '../api/route';
import { changeAccess, onUser } from '../audit/access-log';
import { readForm } from '../files/read-form';
import { acceptFile } from '../files/store-file';
import { bytesToStore } from '../operations/size-limits';
import { spendQuota } from '../quotas/spend';
import { takeBatch } from '../sync/push';

const phrases = {
  noAuthor: {
    de: 'Die Person, von der diese Datei stammt, ist unbekannt, deaktiviert oder hat keine Rolle. Aktivieren Sie sie, und spielen Sie die Datei dann erneut ein.',
    en: 'The person whose file this is is unknown, deactivated or has no role. Activate them, and then apply the file again.',
  },
  damaged: {
    de: 'Der Inhalt passt nicht zu seiner Prüfsumme. Bitte speichern Sie die Rettungsdatei auf dem Gerät neu.',
    en: 'The content does not match its checksum. Please save the rescue file again on the device.',
  },
} satisfies Record<string, Phrase>;

const Owner = v.object({ tenantId: Id, userId: Id });
const FileFields = v.object({ ...Owner.entries, clientId: Id, kind: FileKind, sha256: Sha256 });

async function authorOf(
  { services, caller }: Pick<RouteCall, 'services' | 'caller'>,
  { tenantId, userId }: v.InferOutput<typeof Owner>,
): Promise<Caller> {
  if (tenantId !== caller.tenantId) throw invalid('tenantId', otherBusiness);
  const author = await loadCaller(services.database.system, tenantId, userId);
  if (!author) throw invalid('userId', phrases.noAuthor);
  // The file says what its author did, so nobody may bring in one of somebody who can do more than they can.
  if (!caller.tokenId) requireAllRights(caller, author.rights);
  // The answers can quote the author's orders.
  requireRight(caller, 'orders.readAll');
  // A token does not reach beyond its own rights in somebody else's name either.
  const rights = author.rights.filter((right) => !caller.tokenId || caller.rights.includes(right));
  return { ...author, rights, tokenId: caller.tokenId, locale: caller.locale };
}

/** The work is its author's, so who brought it in is audited apart, and before it can have any effect. */
async function auditRescue(
  { services, caller }: Pick<RouteCall, 'services' | 'caller'>,
  author: Caller,
  part: Record<string, unknown>,
): Promise<void> {
  await spendQuota(services, caller, 'dailyData', bytesToStore([JSON.stringify(part)], []));
  return changeAccess(services, caller, async (_, note) =>
    note({ ...onUser('rescue.apply', author.id), after: part }),
  );
}

/** A rescue file may hold hundreds of photos, so it is applied in parts, which count like a device's requests. */
const inParts = { method: 'POST', right: 'sync.manage', bucket: 'apiField' } as const;

export const rescueRoutes = [
  defineRoute({
    ...inParts,
    path: '/admin/sync/rescue/operations',
    summary: "Apply a batch of a rescue file's operations as their author",
    body: v.object({ ...Owner.entries, deviceId: Id, operations: PushRequest.entries.operations }),
    response: v.object({ results: v.array(Result) }),
    async handler(call) {
      const { deviceId, operations } = call.body;
      const batch = { deviceId, operations, clockSuspect: false };
      const author = await authorOf(call, call.body);
      await auditRescue(call, author, {
        deviceId,
        clientOpIds: operations.map(({ clientOpId }) => clientOpId),
      });
      const { results } = await takeBatch(call.services, author, batch);
      return { results };
    },
  }),
  defineRoute({
    ...inParts,
    path: '/admin/sync/rescue/files',
    summary: "Upload one of a rescue file's files as its owner",
    multipart: FileFields,
    response: v.object({ ...UploadAnswer.entries, repeated: v.boolean() }),
    handler: (call) =>
      withScratchFile(call.services.settings.dataDir, async (path) => {
        const { fields, file } = await readForm(call.request, path);
        const { clientId, kind, sha256, ...owner } = parse(FileFields, fields);
        const author = await authorOf(call, owner);
        requireRight(author, 'files.upload');
        // A file past the size limit was cut off, and is refused for its size.
        if (Number.isFinite(file.size) && file.sha256 !== sha256) throw invalid('file', phrases.damaged);
        await auditRescue(call, author, { kind, clientId });
        return acceptFile(call.services, author, { ...file, clientId, kind });
      }),
  }),
];
