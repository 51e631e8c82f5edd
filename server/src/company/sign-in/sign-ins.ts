import type { CookieSerializeOptions } from '@fastify/cookie';
import { DAY_MS, MINUTE_MS } from '@kladde/shared/base/time-units';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type RawBuilder, sql } from 'kysely';
import type { Schema, Trx } from '../../base/database/schema';
import { batchQueries } from '../../base/keyed-queue';
import { type ActiveUser, activeUsers, type Caller, callerFrom } from '../api/caller';
import type { Services } from '../services';
import { revocationOf, userAgentOf } from '../sync/devices';
import { bearerOf, callerWithToken } from '../tokens/bearer';
import { endSurplusSignIns } from './per-user-limits';
import { hashOf, newToken } from './tokens';

export const SESSION_COOKIE = 'kladde_session';

/** The last use is noted no more often than this, so that nearly every request only reads. */
const NOTE_USE_MS = 15 * MINUTE_MS;
/** The longest that browsers allow. The server decides when a sign-in has ended. */
const COOKIE_SECONDS = (400 * DAY_MS) / 1000;

export function signedOut(): Refusal {
  return new Refusal('unauthenticated', { de: 'Bitte melden Sie sich an.', en: 'Please sign in.' });
}

function cookieOptions({ settings }: Services, request: FastifyRequest): CookieSerializeOptions {
  const secure = [settings.baseUrl, request.headers.origin, request.protocol].some((origin) =>
    origin?.startsWith('https'),
  );
  return { path: '/', httpOnly: true, sameSite: 'lax', secure };
}

/** The condition on `signIns`: neither unused for too long, nor too old. A device works on offline either way. */
export function isAlive({ settings, clock }: Services): RawBuilder<boolean> {
  const ago = (days: number): string => new Date(clock.now().getTime() - days * DAY_MS).toISOString();
  return sql`(last_used_at > ${ago(settings.signInIdleDays)} and created_at > ${ago(settings.signInMaxDays)})`;
}

/** Gives how many there were. */
export async function endOtherSignIns(trx: Trx, { id, signInId }: Caller): Promise<number> {
  const others = trx.deleteFrom('signIns').where('userId', '=', id).where('id', '!=', signInId);
  return (await others.returning('id').execute()).length;
}

/** Ends the sign-in that the request came with, if any, and with it all that have expired. */
async function dropSignIn(services: Services, request: FastifyRequest): Promise<void> {
  const token = request.cookies[SESSION_COOKIE];
  if (!token) return;
  await services.database.system
    .deleteFrom('signIns')
    .where((eb) => eb('tokenHash', '=', hashOf(token)).or(eb.not(isAlive(services))))
    .execute();
}

export async function startSignIn(services: Services, user: Caller, reply: FastifyReply): Promise<void> {
  await dropSignIn(services, reply.request);
  const token = newToken();
  const now = services.clock.now();
  await services.database.system
    .insertInto('signIns')
    .values({
      tenantId: user.tenantId,
      userId: user.id,
      tokenHash: hashOf(token),
      createdAt: now.toISOString(),
      lastUsedAt: now.toISOString(),
      userAgent: userAgentOf(reply.request),
    })
    .execute();
  await endSurplusSignIns(services.database, user);
  reply.log.info({ ip: reply.request.ip, tenantId: user.tenantId, userId: user.id }, 'A user signed in.');
  reply.setCookie(SESSION_COOKIE, token, {
    ...cookieOptions(services, reply.request),
    maxAge: COOKIE_SECONDS,
  });
}

export async function endSignIn(services: Services, reply: FastifyReply): Promise<void> {
  await dropSignIn(services, reply.request);
  reply.clearCookie(SESSION_COOKIE, cookieOptions(services, reply.request));
}

interface SignedIn extends ActiveUser, Pick<Schema['signIns'], 'tokenHash' | 'deviceId' | 'lastUsedAt'> {
  readonly signInId: string;
}

const findSignIn = batchQueries<Services, string, SignedIn | undefined>(async (services, tokenHashes) => {
  const { rows } = await sql<SignedIn>`
    select active.*, sign_ins.id as sign_in_id, token_hash, device_id, last_used_at
    from sign_ins join ${activeUsers} as active on active.tenant_id = sign_ins.tenant_id and active.id = user_id
    where token_hash = any(${tokenHashes}::text[]) and ${isAlive(services)}
  `.execute(services.database.system);
  const signIns = new Map(rows.map((row) => [row.tokenHash, row]));
  return (tokenHash) => signIns.get(tokenHash);
});

/** Who the request's token or cookie belongs to, with the rights that they have at this moment. */
export async function callerOf(services: Services, request: FastifyRequest): Promise<Caller> {
  const bearer = bearerOf(request);
  if (bearer !== undefined) return callerWithToken(services, bearer);
  const { database, clock } = services;
  const token = request.cookies[SESSION_COOKIE];
  if (!token) throw (await revocationOf(database, request)) ?? signedOut();
  const now = clock.now();
  const tokenHash = hashOf(token);
  const signIn = await findSignIn(services, tokenHash);
  if (!signIn) throw (await revocationOf(database, request)) ?? signedOut();

  if (now.getTime() - Date.parse(signIn.lastUsedAt) >= NOTE_USE_MS) {
    const use = database.system.updateTable('signIns').set({ lastUsedAt: now.toISOString() });
    await use.where('tokenHash', '=', tokenHash).execute();
  }
  return { ...callerFrom(signIn), signInId: signIn.signInId, deviceId: signIn.deviceId };
}
