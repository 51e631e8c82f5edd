import { Refusal } from '@kladde/sync-protocol/refusal';
import { Id } from '@kladde/sync-protocol/validation';
import type { FastifyRequest } from 'fastify';
import { CompiledQuery } from 'kysely';
import * as v from 'valibot';
import type { Database } from '../../base/database/database';
import { columnsOf, insertion, recordset } from '../../base/database/insert-all';
import { batchQueries } from '../../base/keyed-queue';
import type { RouteCall } from '../api/route';
import { journalAccess } from '../restore/journals/journal';
import type { Services } from '../services';
import { forgetSurplusDevices } from '../sign-in/per-user-limits';
import { lockHistory } from './history';
import type { DeviceRow } from './schema';

const MAX_USER_AGENT_LENGTH = 300;

const revoked = {
  de: 'Dieses Gerät wurde gesperrt. Bitte melden Sie sich neu an.',
  en: 'This device has been revoked. Please sign in again.',
};

type DeviceUpdate = Partial<Omit<DeviceRow, 'id' | 'userId' | 'userAgent' | 'lastContactAt' | 'revokedAt'>>;

export function userAgentOf({ headers }: FastifyRequest): string {
  return (headers['user-agent'] ?? '').slice(0, MAX_USER_AGENT_LENGTH);
}

/** Positive if the device is ahead. The time that the request took on its way counts as part of it. */
export function clockOffsetOf({ clock }: Services, sentAt: string): number {
  return Date.parse(sentAt) - clock.now().getTime();
}

type Contact = Pick<DeviceRow, 'id' | 'userId' | 'userAgent' | 'lastContactAt'> &
  Pick<DeviceUpdate, 'pulledSeq' | 'clockOffsetMs'> & { readonly tenantId: string };

const contactColumns = columnsOf([
  'tenantId',
  'id',
  'userId',
  'userAgent',
  'lastContactAt',
  'pulledSeq',
  'clockOffsetMs',
]);

/** In the order of their keys, so that two processes cannot wait for each other. */
const contactUpsert = `${insertion('devices', contactColumns)} order by tenant_id, id, user_id
  on conflict (tenant_id, id, user_id) do update set
    user_agent = excluded.user_agent,
    last_contact_at = excluded.last_contact_at,
    pulled_seq = coalesce(excluded.pulled_seq, devices.pulled_seq),
    clock_offset_ms = coalesce(excluded.clock_offset_ms, devices.clock_offset_ms)`;

/** Every push and poll stores a contact, so those at the same time share a commit. Each names its tenant, which saves a transaction. */
const storeContact = batchQueries<Database, Contact, void>(async ({ system }, contacts) => {
  const latest = new Map<string, Contact>();
  for (const contact of contacts) {
    const key = `${contact.tenantId}/${contact.id}/${contact.userId}`;
    latest.set(key, { ...latest.get(key), ...contact });
  }
  await system.executeQuery(
    CompiledQuery.raw(contactUpsert, [recordset([...latest.values()], contactColumns)]),
  );
  return () => undefined;
});

/** Notes that a device has called, and ties the caller's sign-in to it, so that revoking the one ends the other. */
export async function noteContact(
  { services, caller, request }: Pick<RouteCall, 'services' | 'caller' | 'request'>,
  id: string,
  update: DeviceUpdate,
): Promise<void> {
  const { database, clock } = services;
  const { tenantId, signInId, id: userId } = caller;
  const { pulledSeq, clockOffsetMs, ...report } = update;
  const contact = {
    tenantId,
    id,
    userId,
    userAgent: userAgentOf(request),
    lastContactAt: clock.now().toISOString(),
  };
  await storeContact(database, { ...update, ...contact });
  if (id !== caller.deviceId) await forgetSurplusDevices(database, caller);

  const isNewSignIn = caller.deviceId === null && !caller.tokenId;
  // Whoever signs in on a revoked device has got it back.
  const changes = { ...report, ...(isNewSignIn && { revokedAt: null }) };
  if (Object.keys(changes).length > 0) {
    await database.system
      .updateTable('devices')
      .set(changes)
      .where((eb) => eb.and({ tenantId, id, userId }))
      .execute();
  }
  if (!isNewSignIn) return;
  await database.system
    .updateTable('signIns')
    .set({ deviceId: id })
    .where('tenantId', '=', tenantId)
    .where('id', '=', signInId)
    .execute();
}

/** Ends every sign-in on a device. False if the tenant has no such device. */
export function revokeDevice({ database, clock }: Services, tenantId: string, id: string): Promise<boolean> {
  return database.forTenant(tenantId, async (trx) => {
    await lockHistory(trx);
    const revokedAt = clock.now().toISOString();
    const found = await trx
      .updateTable('devices')
      .set({ revokedAt })
      .where('id', '=', id)
      .returning('id')
      .execute();
    await trx.deleteFrom('signIns').where('deviceId', '=', id).execute();
    if (found.length > 0) await journalAccess(trx, 'device', id, { at: revokedAt });
    return found.length > 0;
  });
}

/** Whether a device has to give up a user's replica: it is revoked, or the user has no access. */
export async function isRevoked(database: Database, deviceId: string, userId: string): Promise<boolean> {
  const device = await database.system
    .selectFrom('devices')
    .innerJoin('users', (join) =>
      join.onRef('users.tenantId', '=', 'devices.tenantId').onRef('users.id', '=', 'userId'),
    )
    .select('devices.id')
    .where('devices.id', '=', deviceId)
    .where('userId', '=', userId)
    .where((eb) => eb('revokedAt', 'is not', null).or('active', '=', false).or('roleId', 'is', null))
    .executeTakeFirst();
  return device !== undefined;
}

const Naming = v.object({ 'kladde-device': Id, 'kladde-user': Id });

/** For a request with no session: the refusal that tells a revoked device so. */
export async function revocationOf(
  database: Database,
  { headers }: FastifyRequest,
): Promise<Refusal | undefined> {
  const named = v.safeParse(Naming, headers);
  if (!named.success) return undefined;
  const found = await isRevoked(database, named.output['kladde-device'], named.output['kladde-user']);
  return found ? new Refusal('unauthenticated', revoked, { reason: 'revoked' }) : undefined;
}
