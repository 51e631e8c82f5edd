import rateLimit, { type FastifyRateLimitStore } from '@fastify/rate-limit';
import { fill } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Services } from '../services';
import { countTogether } from './count-together';
import type { Count } from './rate-counters';

const MINUTE_MS = 60_000;

export type Bucket = 'api' | 'apiField';
type RateLimiter = (request: FastifyRequest, reply: FastifyReply) => Promise<unknown>;

const tooMany = {
  de: 'Zu viele Anfragen. Bitte versuchen Sie es in {seconds} s noch einmal.',
  en: 'Too many requests. Please try again in {seconds} s.',
};

function storeOn(services: Services): new () => FastifyRateLimitStore {
  const addOne = countTogether(services, MINUTE_MS);
  return class implements FastifyRateLimitStore {
    incr(key: string, done: (error: Error | null, count?: Count) => void): void {
      addOne(key).then((count) => done(null, count), done);
    }

    child(): FastifyRateLimitStore {
      return this;
    }
  };
}

/** Each limiter counts a request against its caller, and throws once the bucket is empty. */
export async function rateLimiters(
  app: FastifyInstance,
  services: Services,
): Promise<Record<Bucket, RateLimiter>> {
  await app.register(rateLimit, {
    global: false,
    store: storeOn(services),
    timeWindow: MINUTE_MS,
    errorResponseBuilder: (_, { ttl }) =>
      new Refusal('rate_limited', fill(tooMany, { seconds: Math.ceil(ttl / 1000) })),
  });
  const limiter = (bucket: Bucket, max: number): RateLimiter =>
    app
      .rateLimit({ max, keyGenerator: ({ caller }) => `${bucket}:${caller?.tenantId}:${caller?.id}` })
      .bind(app);
  return {
    api: limiter('api', services.settings.apiRateLimitPerMinute),
    apiField: limiter('apiField', services.settings.apiFieldRateLimitPerMinute),
  };
}
