import { MAX_FILE_BYTES } from '@kladde/shared/company/files/records';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { MAX_JSON_BYTES } from '@kladde/sync-protocol/wire';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { KIB, MAX_REPORT_BYTES, MIB } from '../../base/sizes';
import type { Caller } from '../api/caller';
import type { Route } from '../api/route';
import { QuotaReached } from '../quotas/quota-reached';
import { reportQuota } from '../quotas/report';
import type { Services } from '../services';

/** The request bodies that one user may have under way at once. JSON is held in memory, and a form on the disk. */
const bodyLimits = {
  /** Small bodies are counted apart, so that they pass while larger ones hang on a bad line. */
  small: { each: 64 * KIB, together: 8 * MIB },
  json: { each: MAX_JSON_BYTES, together: 8 * MIB },
  oversized: { each: MAX_REPORT_BYTES, together: MAX_REPORT_BYTES },
  form: { each: MAX_FILE_BYTES, together: 500 * MIB },
};
const LEAST_BODY_BYTES = 4 * KIB;
const QUOTA_RETRY_SECONDS = 30;

const tooManyAtOnce = {
  de: 'Von Ihnen sind gerade zu viele Anfragen zugleich unterwegs. Bitte versuchen Sie es gleich noch einmal.',
  en: 'Too many requests of yours are under way at once. Please try again in a moment.',
};

function announcedBytes({ headers }: FastifyRequest): number {
  return headers['transfer-encoding'] ? Number.POSITIVE_INFINITY : Number(headers['content-length'] ?? 0);
}

function kindOf({ multipart, bodyLimit }: Route, announced: number): keyof typeof bodyLimits {
  if (multipart) return 'form';
  if (bodyLimit && announced > MAX_JSON_BYTES) return 'oversized';
  return announced <= bodyLimits.small.each ? 'small' : 'json';
}

/** Keeps the bodies that a process holds for one user within a limit, and answers a quota that is used up. */
export class RequestLimits {
  readonly #services: Services;
  readonly #underWay = new Map<string, number>();
  /** Each takes a request's body over from its connection, and gives the function that releases it. */
  readonly #takeOvers = new WeakMap<FastifyRequest, () => () => void>();

  constructor(services: Services) {
    this.#services = services;
  }

  /** Before the body is read. */
  admit(caller: Caller, route: Route, request: FastifyRequest, reply: FastifyReply): void {
    const announced = announcedBytes(request);
    if (announced === 0 || request.raw.socket.destroyed) return;
    const kind = kindOf(route, announced);
    const bytes = Math.min(Math.max(announced, LEAST_BODY_BYTES), bodyLimits[kind].each);
    const key = `${kind}/${caller.tenantId}/${caller.id}`;
    if ((this.#underWay.get(key) ?? 0) + bytes > bodyLimits[kind].together) {
      reply.header('retry-after', 1);
      throw new Refusal('rate_limited', tooManyAtOnce, { reason: 'too_many_at_once' });
    }
    this.#count(key, bytes);
    let isHeld = true;
    const release = (): void => {
      if (isHeld) this.#count(key, -bytes);
      isHeld = false;
    };
    reply.raw.once('close', release);
    this.#takeOvers.set(request, () => {
      // A batch stays in memory while it is queued, even if its sender disconnects. A form ends with its connection.
      if (kind !== 'form') reply.raw.off('close', release);
      return release;
    });
  }

  async around<Answer>(
    request: FastifyRequest,
    reply: FastifyReply,
    handle: () => Promise<Answer>,
  ): Promise<Answer> {
    const release = this.#takeOvers.get(request)?.();
    try {
      return await handle();
    } catch (error) {
      if (error instanceof QuotaReached && request.caller)
        await reportQuota(this.#services, request.caller.tenantId, error);
      if (error instanceof Refusal && error.code === 'rate_limited' && !reply.hasHeader('retry-after'))
        reply.header('retry-after', QUOTA_RETRY_SECONDS);
      throw error;
    } finally {
      release?.();
    }
  }

  #count(key: string, bytes: number): void {
    const total = (this.#underWay.get(key) ?? 0) + bytes;
    if (total > 0) this.#underWay.set(key, total);
    else this.#underWay.delete(key);
  }
}
