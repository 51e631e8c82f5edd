import type { DeviceUsers, PinStates } from '@kladde/shared/base/device-users';
import type { FastifyReply } from 'fastify';
import type { Caller } from '../../api/caller';
import { changeAccess, onUser } from '../../audit/access-log';
import type { Services } from '../../services';
import { isRevoked, noteContact } from '../../sync/devices';
import { pinCookie, pinCookiesIn, SESSION_COOKIE, setSignInCookie } from '../cookies';
import { callerWithCookie } from '../sign-ins';
import { throttle } from '../throttle';
import { hashOf } from '../tokens';

const CALLS_PER_MINUTE = 120;

async function endPinSignIn(services: Services, token: string): Promise<void> {
  const signIns = services.database.system.deleteFrom('signIns');
  await signIns.where('tokenHash', '=', hashOf(token)).where('byPin', '=', true).execute();
}

/** The sign-in keeps its token and its age, so a PIN gives nothing that outlasts it, and a repeat is harmless. */
async function turnIntoPinSignIn(
  services: Services,
  caller: Caller,
  token: string,
  reply: FastifyReply,
): Promise<void> {
  const earlier = reply.request.cookies[pinCookie(caller.id)];
  if (earlier && earlier !== token) await endPinSignIn(services, earlier);
  if (!caller.byPin) {
    await changeAccess(services, caller, async (trx, note) => {
      await trx.updateTable('signIns').set({ byPin: true }).where('id', '=', caller.signInId).execute();
      note(onUser('pin.set', caller.id));
    });
  }
  setSignInCookie(services, reply, pinCookie(caller.id), token);
  setSignInCookie(services, reply, SESSION_COOKIE, undefined);
}

/** Anybody who is signed in on a device may say what waits there for the others of the same business. */
async function noteWaitingWork(services: Services, tenantId: string, report: DeviceUsers): Promise<void> {
  for (const { id: userId, waiting } of report.users) {
    if (!waiting) continue;
    await services.database.system
      .updateTable('devices')
      .set(waiting)
      .where((eb) => eb.and({ tenantId, id: report.deviceId, userId }))
      .execute();
  }
}

/**
 * Brings a browser's PIN sign-ins in line with the PINs that it holds, and says which are still valid.
 * It needs no sign-in, since a locked device has to learn of a revocation too.
 */
export async function takeDeviceUsers(
  services: Services,
  report: DeviceUsers,
  reply: FastifyReply,
): Promise<PinStates> {
  const { request } = reply;
  const { deviceId, users } = report;
  const pinOf = (userId: string): string | undefined => users.find(({ id }) => id === userId)?.pin;
  const withPin = new Map<string, Caller>();
  for (const [userId, token] of pinCookiesIn(request)) {
    const caller = await callerWithCookie(services, token);
    if (caller?.id === userId) withPin.set(userId, caller);
  }
  const token = request.cookies[SESSION_COOKIE];
  const present = await callerWithCookie(services, token);
  const callers = [...withPin.values(), ...(present ? [present] : [])];
  if (callers[0]) {
    const allowance = { key: `device:${callers[0].signInId}`, attempts: CALLS_PER_MINUTE, minutes: 1 };
    await throttle(services, reply, [allowance], 1);
  }

  // A sign-in that has not synced yet is tied to the device here, or revoking the device would miss it.
  if (present?.deviceId === null) await noteContact({ services, caller: present, request }, deviceId, {});
  const onDevice = callers.filter((caller) => (caller.deviceId ?? deviceId) === deviceId);
  for (const tenantId of new Set(onDevice.map((caller) => caller.tenantId)))
    await noteWaitingWork(services, tenantId, report);

  for (const [userId, held] of pinCookiesIn(request)) {
    if (pinOf(userId)) continue;
    if (withPin.has(userId)) await endPinSignIn(services, held);
    setSignInCookie(services, reply, pinCookie(userId), undefined);
  }
  if (token && present && pinOf(present.id) === 'new') {
    await turnIntoPinSignIn(services, present, token, reply);
    withPin.set(present.id, present);
  }

  const pins: PinStates['pins'] = {};
  for (const { id } of users.filter(({ pin }) => pin)) {
    if (withPin.has(id)) pins[id] = 'valid';
    else pins[id] = (await isRevoked(services.database, deviceId, id)) ? 'revoked' : 'ended';
  }
  return { pins };
}
