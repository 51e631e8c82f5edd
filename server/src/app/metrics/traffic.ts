import type { Result } from '@kladde/sync-protocol/wire';
import type { FastifyInstance } from 'fastify';
import { Counter, Histogram, type Registry } from 'prom-client';
import { API_PREFIX } from '../../company/api/route';

const SYNC = `${API_PREFIX}/sync`;

/** What this process has answered. */
export function measureTraffic(app: FastifyInstance, registry: Registry): void {
  const requests = new Histogram({
    name: 'kladde_http_request_duration_seconds',
    help: 'The time to answer a request.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registers: [registry],
  });
  const operations = new Counter({
    name: 'kladde_sync_operations_total',
    help: 'Operations from devices, by their result. A repeat counts as replayed.',
    labelNames: ['status'],
    registers: [registry],
  });

  app.addHook('onResponse', async ({ method, routeOptions }, reply) => {
    const labels = { method, route: routeOptions.url ?? 'other', status: reply.statusCode };
    requests.observe(labels, reply.elapsedTime / 1000);
  });
  app.addHook<{ results?: readonly Result[] }>('preSerialization', async (request, _, answer) => {
    if (request.routeOptions.url !== SYNC) return answer;
    for (const { status, replayed } of answer.results ?? []) {
      operations.inc({ status: replayed ? 'replayed' : status });
    }
    return answer;
  });
}
