import { basename, dirname } from 'node:path';
import { FONT_ROUTE } from '@kladde/shared/base/pdf/font-families';
import type { FastifyInstance } from 'fastify';
import { fonts } from '../base/pdf/font-files';
import { noSuchRoute } from '../company/api/errors';

const NOTO_FILE = /^@fontsource(-variable)?\/noto-sans-[a-z]+\/(unicode\.json|files\/[a-z\d-]+\.woff2?)$/;

function pathOf(file: string): string {
  if (!NOTO_FILE.test(file)) throw noSuchRoute();
  try {
    return fonts.locate(file);
  } catch (error) {
    throw error instanceof Error && 'code' in error && error.code === 'MODULE_NOT_FOUND'
      ? noSuchRoute()
      : error;
  }
}

/** The fonts for other scripts are too many to be part of the app, so a device asks for those that it needs. */
export function serveFonts(app: FastifyInstance): void {
  app.get<{ Params: { '*': string } }>(`${FONT_ROUTE}*`, (request, reply) => {
    const path = pathOf(request.params['*']);
    return reply.sendFile(basename(path), dirname(path));
  });
}
