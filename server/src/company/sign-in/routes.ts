import { DeviceUsers } from '@kladde/shared/base/device-users';
import { parse } from '@kladde/sync-protocol/validation';
import type { FastifyInstance } from 'fastify';
import { meOf } from '../api/caller';
import { isDemoClosed } from '../people/demo-state';
import type { Services } from '../services';
import { needsSetUp, SetUp, setUp } from './first-run';
import { LogIn, logIn } from './log-in';
import { servePasswordLinks } from './passwords/password-routes';
import { takeDeviceUsers } from './pin/device-users';
import { endSignIn, startSignIn } from './sign-ins';

/** The routes that need no session, and so lie outside the API. */
export function serveSignIn(app: FastifyInstance, services: Services): void {
  app.addHook('onRequest', async (_, reply) => {
    reply.header('cache-control', 'no-store');
  });

  app.post('/auth/login', async (request, reply) => {
    const user = await logIn(services, parse(LogIn, request.body), reply);
    await startSignIn(services, user, reply);
    return meOf(user);
  });

  app.post('/auth/logout', async (_, reply) => {
    await endSignIn(services, reply);
    return {};
  });

  app.post('/auth/device', (request, reply) =>
    takeDeviceUsers(services, parse(DeviceUsers, request.body), reply),
  );

  servePasswordLinks(app, services);

  app.get('/auth/setup', async () => {
    const needed = await needsSetUp(services);
    return needed && (await isDemoClosed(services)) ? { needed, demoClosed: true } : { needed };
  });

  app.post('/auth/setup', async (request, reply) => {
    const administrator = await setUp(services, parse(SetUp, request.body));
    await startSignIn(services, administrator, reply);
    reply.status(201);
    return meOf(administrator);
  });
}
