import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { noSuchRoute } from '../company/api/errors';
import { serveFonts } from './font-route';

/** A missing script must fail as such, and not be answered with a page that a cache would keep. */
function asksForPage({ method, url }: FastifyRequest): boolean {
  const [path = ''] = url.split('?');
  const isRead = method === 'GET' || method === 'HEAD';
  return isRead && !/^\/(api|auth|assets)(\/|$)/.test(path) && !/\.\w+$/.test(path);
}

/** Serves the built app. It routes by itself, so every page's address gets the same `index.html`. */
export async function servePages(app: FastifyInstance, clientDir: string): Promise<void> {
  const hashedAssets = join(clientDir, 'assets') + sep;
  await app.register(fastifyStatic, {
    root: clientDir,
    cacheControl: false,
    preCompressed: true,
    dotfiles: 'ignore',
    suppressWarning: true,
    setHeaders(reply, path) {
      const isHashed = path.startsWith(hashedAssets);
      reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  serveFonts(app);
  app.setNotFoundHandler((request, reply) => {
    if (!asksForPage(request)) throw noSuchRoute();
    return reply.status(200).sendFile('index.html');
  });
}
