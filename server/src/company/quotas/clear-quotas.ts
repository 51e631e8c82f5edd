import { randomUUID } from 'node:crypto';
import { DAY_MS } from '@kladde/shared/base/time-units';
import { removeUnattachedFiles } from '@kladde/shared/company/files/operations';
import { inParts } from '@kladde/sync-protocol/device/recovery';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { DISCARD, MAX_BATCH_OPERATIONS } from '@kladde/sync-protocol/wire';
import { sql } from 'kysely';
import { enterTenant, leaveTenant, type Trx } from '../../base/database/database';
import { MIB } from '../../base/sizes';
import type { Caller } from '../api/caller';
import { type AccessChange, changeAccess, onUser } from '../audit/access-log';
import { logOf } from '../console/log';
import { refusalText } from '../operations/submission';
import { REMOVE_FILES_JOB } from '../privacy/remove-files';
import { OPERATIONS_PER_BLOCK } from '../search/history-blocks';
import type { Services } from '../services';
import { tablesWith } from '../table-traits';
import { Account } from './account';
import { unattachedUploads } from './usage';

/** A younger file is kept, since the operation that attaches it may still be on its way. */
const FILE_PATIENCE_MS = DAY_MS;
const FILES_AT_ONCE = 500;
/** Settling an operation reads its content, so many are discarded in parts. */
const DISCARDED_BYTES_AT_ONCE = 8 * MIB;

const phrases = {
  changed: {
    de: 'Die Zahl der offenen Operationen hat sich inzwischen geändert. Bitte sehen Sie sie noch einmal durch.',
    en: 'The number of open operations has changed in the meantime. Please look through them again.',
  },
  cleared: {
    de: 'Diese Änderung wurde nicht übernommen. Ihr Inhalt wurde gelöscht, um Platz zu schaffen.',
    en: 'This change was not accepted. Its content has been deleted to make room.',
  },
  workToCome: {
    de: 'Von dieser Person sind noch Operationen offen oder warten auf einem Gerät. Sie können zu diesen Dateien gehören. Entscheiden Sie sie zuerst, oder erhöhen Sie die Kontingente.',
    en: 'Operations of this person are still open, or wait on a device. These files may belong to them. Settle them first, or raise the quotas.',
  },
} satisfies Record<string, Phrase>;

type Audited = Pick<AccessChange, 'action' | 'before' | 'after'>;

function changeAccount(
  services: Services,
  caller: Caller,
  userId: string,
  change: (account: Account, trx: Trx) => Promise<Audited>,
): Promise<void> {
  return changeAccess(services, caller, async (trx, note) => {
    const account = await Account.open(trx, services.settings, userId, services.clock.now());
    const audited = await change(account, trx);
    account.change({ reachedAt: null });
    await Account.store(trx, [account]);
    note({ ...onUser(audited.action, userId), ...audited });
  });
}

export function setFactor(services: Services, caller: Caller, userId: string, factor: number): Promise<void> {
  return changeAccount(services, caller, userId, async (account) => {
    const before = { factor: account.state.factor };
    account.change({ factor });
    return { action: 'quota.setFactor', before, after: { factor } };
  });
}

async function openOperations(trx: Trx, userId: string): Promise<{ id: string; bytes: number }[]> {
  const { log } = await logOf(trx, { userId, open: 'true' });
  const bytes = sql<number>`octet_length(content) + octet_length(refusal)`.as('bytes');
  return log.clearSelect().select(['id', bytes]).orderBy('place').execute();
}

/** Discards the user's open operations, if they are as many as the administrator saw. */
async function discardOpen(services: Services, caller: Caller, userId: string, seen: number): Promise<void> {
  const { settings, database, clock, runner } = services;
  const open = await database.forTenant(
    caller.tenantId,
    async (trx) => {
      const { used } = await (await Account.open(trx, settings, userId, clock.now())).useOf('openOperations');
      if (used !== seen) throw new Refusal('conflict', phrases.changed, { reason: 'changed' });
      return openOperations(trx, userId);
    },
    { snapshot: true },
  );
  const discard = { opType: DISCARD, payload: {}, baseVersion: null, occurredAt: clock.now().toISOString() };
  const weigh = ({ bytes }: { bytes: number }): number =>
    Math.max(bytes, DISCARDED_BYTES_AT_ONCE / MAX_BATCH_OPERATIONS);
  for (const part of inParts(open, weigh, DISCARDED_BYTES_AT_ONCE)) {
    const envelopes = part.map(({ id }) => ({ ...discard, clientOpId: randomUUID(), resolves: id }));
    await runner.runTogether(
      caller.tenantId,
      envelopes.map((envelope) => ({ caller, deviceId: null, envelope })),
    );
  }
}

/** The receipts stay with their fingerprint and status, so a repeat changes nothing. */
export async function clearRefused(
  services: Services,
  caller: Caller,
  userId: string,
  seenOpen: number,
): Promise<void> {
  await discardOpen(services, caller, userId, seenOpen);
  await changeAccount(services, caller, userId, async (account, trx) => {
    const ofUser = sql`user_id = ${userId} and status in ('conflict', 'rejected') and seq > ${account.state.clearedSeq}`;
    // What has been refused in the meantime is open, and keeps its content.
    const { rows } = await sql<{ upTo: number | null }>`
      select coalesce(min(seq) filter (
        where op_type <> ${DISCARD} and not exists (select from settlements where id = client_op_id)
      ) - 1, max(seq)) as up_to from receipts where ${ofUser}
    `.execute(trx);
    const clearedSeq = rows[0]?.upTo ?? account.state.clearedSeq;
    // A discard that waits is never open and has no content. Its device sends it again.
    await trx
      .deleteFrom('stalledOperations')
      .where('userId', '=', userId)
      .where('opType', '=', DISCARD)
      .execute();
    // The search's index holds the words of the content too. A block that it lacks is indexed anew.
    await sql`
      delete from history_words
      where block in (select seq / ${sql.lit(OPERATIONS_PER_BLOCK)} from receipts where ${ofUser} and seq <= ${clearedSeq})
    `.execute(trx);
    await leaveTenant(trx);
    const { numAffectedRows } = await sql`
      update receipts set payload = '{}', refusal = ${refusalText(new Refusal('blocked', phrases.cleared))}
      where tenant_id = ${caller.tenantId} and ${ofUser} and seq <= ${clearedSeq}
    `.execute(trx);
    await enterTenant(trx, caller.tenantId);
    account.change({ clearedSeq });
    return { action: 'quota.clearRefused', after: { operations: Number(numAffectedRows) } };
  });
}

async function requireNoWorkToCome(trx: Trx, userId: string): Promise<void> {
  const busyDevice = await trx
    .selectFrom('devices')
    .select('id')
    .where('userId', '=', userId)
    .where('revokedAt', 'is', null)
    .where('waitingOperations', '>', 0)
    .executeTakeFirst();
  if (busyDevice || (await openOperations(trx, userId)).length > 0)
    throw new Refusal('blocked', phrases.workToCome, { reason: 'work_to_come' });
}

/** Deletes the user's files that belong to no record, arrived over a day ago, and that no record shows. */
export async function clearUnattached(services: Services, caller: Caller, userId: string): Promise<number> {
  const { database, clock, jobs, runner } = services;
  const before = new Date(clock.now().getTime() - FILE_PATIENCE_MS).toISOString();
  const isNotShown = [...tablesWith('showsFile').values()].map(
    (shows) => sql`and not ${shows(sql`file.id`)}`,
  );
  const { rows: files } = await database.forTenant(caller.tenantId, async (trx) => {
    await requireNoWorkToCome(trx, userId);
    return sql<{ id: string; sha256: string }>`
      select id, sha256 from ${unattachedUploads(userId)} as file where created_at < ${before}
        ${sql.join(isNotShown, sql` `)}
    `.execute(trx);
  });
  for (const part of inParts(files, () => 1, FILES_AT_ONCE)) {
    const removal = { name: REMOVE_FILES_JOB, data: { keys: part.map(({ sha256 }) => sha256).join(' ') } };
    await runner.run(
      caller,
      removeUnattachedFiles,
      { ids: part.map(({ id }) => id) },
      { before: (_, trx) => jobs.enqueue(trx, caller.tenantId, [removal]) },
    );
  }
  jobs.wake();
  return files.length;
}
