import type { CookieSerializeOptions } from '@fastify/cookie';
import { MAX_PINS } from '@kladde/shared/base/device-users';
import { DAY_MS } from '@kladde/shared/base/time-units';
import { Id } from '@kladde/sync-protocol/validation';
import type { FastifyReply, FastifyRequest } from 'fastify';
import * as v from 'valibot';
import type { Services } from '../services';

export const SESSION_COOKIE = 'kladde_session';
const PIN_PREFIX = `${SESSION_COOKIE}_`;

/** The longest that browsers allow. The server decides when a sign-in has ended. */
const COOKIE_SECONDS = (400 * DAY_MS) / 1000;

/** A browser has one sign-in with a password, and beside it one for each user with a PIN. */
export function pinCookie(userId: string): string {
  return PIN_PREFIX + userId;
}

/** Pairs of user and token. Those of removed PINs may still be among them. */
export function pinCookiesIn({ cookies }: FastifyRequest): [string, string][] {
  const pairs = Object.entries(cookies).flatMap(([name, token]): [string, string][] => {
    const userId = name.slice(PIN_PREFIX.length);
    return token && name.startsWith(PIN_PREFIX) && v.is(Id, userId) ? [[userId, token]] : [];
  });
  return pairs.slice(0, 2 * MAX_PINS);
}

/** With no token, it clears the cookie. */
export function setSignInCookie(
  { settings }: Services,
  reply: FastifyReply,
  name: string,
  token: string | undefined,
): void {
  const { headers, protocol } = reply.request;
  const secure = [settings.baseUrl, headers.origin, protocol].some((origin) => origin?.startsWith('https'));
  const options: CookieSerializeOptions = { path: '/', httpOnly: true, sameSite: 'lax', secure };
  if (token) reply.setCookie(name, token, { ...options, maxAge: COOKIE_SECONDS });
  else reply.clearCookie(name, options);
}
