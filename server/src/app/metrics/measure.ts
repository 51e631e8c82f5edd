import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Registry } from 'prom-client';
import type { Services } from '../../company/services';
import { measureState } from './state';
import { measureTraffic } from './traffic';

/** No label names a business, a user or a record, so their number does not grow with use. */
export function measure(app: FastifyInstance, services: Services): Registry {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  measureTraffic(app, registry);
  measureState(services, registry);
  return registry;
}
