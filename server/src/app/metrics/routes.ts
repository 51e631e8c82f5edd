import { timingSafeEqual } from 'node:crypto';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type { FastifyInstance } from 'fastify';
import { noSuchRoute } from '../../company/api/errors';
import type { Services } from '../../company/services';
import { hashOf } from '../../company/sign-in/tokens';

const PATH = '/metrics';

const wrongToken = {
  de: 'Die Metriken verlangen METRICS_TOKEN als Bearer-Token.',
  en: 'The metrics need METRICS_TOKEN as a bearer token.',
};

function bears(authorization: string | undefined, token: string): boolean {
  const given = /^Bearer (.+)$/i.exec(authorization ?? '')?.[1] ?? '';
  return timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(token)));
}

/** Measures the routes that are added after it. Without a token nothing is measured, or even loaded. */
export async function serveMetrics(app: FastifyInstance, services: Services): Promise<void> {
  const { metricsToken } = services.settings;
  if (!metricsToken) {
    app.get(PATH, () => Promise.reject(noSuchRoute()));
    return;
  }
  const { measure } = await import('./measure');
  const registry = measure(app, services);
  app.get(PATH, async (request, reply) => {
    if (!bears(request.headers.authorization, metricsToken)) {
      reply.header('www-authenticate', 'Bearer');
      throw new Refusal('unauthenticated', wrongToken);
    }
    const text = await registry.metrics();
    return reply.header('cache-control', 'no-store').type(registry.contentType).send(text);
  });
}
