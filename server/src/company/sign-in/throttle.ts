import { MINUTE_MS } from '@kladde/shared/base/time-units';
import { fill } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type { FastifyReply } from 'fastify';
import { addToCount } from '../rate-limits/rate-counters';
import type { Services } from '../services';

const throttled = {
  de: 'Zu viele Versuche. Bitte versuchen Sie es in {minutes} min noch einmal.',
  en: 'Too many attempts. Please try again in {minutes} min.',
};

interface Allowance {
  readonly key: string;
  readonly attempts: number;
  readonly minutes: number;
}

/** Adds to each count in turn, and refuses at the first whose allowance was already used up. */
export async function throttle(
  services: Services,
  reply: FastifyReply,
  allowances: readonly Allowance[],
  added: number,
): Promise<void> {
  for (const { key, attempts, minutes } of allowances) {
    const { current, ttl } = await addToCount(services, key, added, minutes * MINUTE_MS);
    if (current - added < attempts) continue;
    reply.log.warn({ ip: reply.request.ip, limit: key.split(':')[0] }, 'Attempts are throttled.');
    reply.header('retry-after', Math.ceil(ttl / 1000));
    throw new Refusal('rate_limited', fill(throttled, { minutes: Math.ceil(ttl / MINUTE_MS) }));
  }
}
