import { createHash } from 'node:crypto';
import helmet, { type FastifyHelmetOptions } from '@fastify/helmet';
import { EARLY_SCRIPT } from '@kladde/shared/base/early-script';
import type { FastifyInstance } from 'fastify';
import type { Settings } from '../settings';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** It answers with JSON or events, and never with anything that a browser would show or run. */
    sendsData?: boolean;
  }
}

const YEAR_SECONDS = 365 * 86_400;
const self = "'self'";
const none = "'none'";
const earlyScript = `'sha256-${createHash('sha256').update(EARLY_SCRIPT).digest('base64')}'`;
/** Photos, voice notes and PDFs are shown from the device's own storage. */
const ownOrLocal = [self, 'blob:', 'data:'];

/** For every answer that is a file: whatever it holds, it runs nothing. Its route may name it, or show it inline. */
export const downloadHeaders = {
  'content-disposition': 'attachment',
  'content-security-policy': "sandbox; default-src 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
};

/** The other headers govern what a page may do. They would be half of an idle poll's bytes. */
function dataHeaders(isHttps: boolean): Record<string, string> {
  return {
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    'cross-origin-resource-policy': 'same-origin',
    ...(isHttps && { 'strict-transport-security': `max-age=${YEAR_SECONDS}` }),
  };
}

function pageHeaders(isHttps: boolean): FastifyHelmetOptions {
  return {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [none],
        // The PDF renderer lays out its pages in WebAssembly.
        scriptSrc: [self, earlyScript, "'wasm-unsafe-eval'"],
        styleSrc: [self],
        // Components give sizes and positions in attributes, which can load nothing that is not allowed here.
        styleSrcAttr: ["'unsafe-inline'"],
        fontSrc: [self],
        manifestSrc: [self],
        imgSrc: ownOrLocal,
        mediaSrc: ownOrLocal,
        connectSrc: ownOrLocal,
        workerSrc: [self, 'blob:'],
        // A stored PDF that opens in a tab of its own inherits this policy, and the browser's viewer embeds it.
        frameSrc: ['blob:'],
        objectSrc: ['blob:'],
        baseUri: [none],
        formAction: [self],
        frameAncestors: [none],
        ...(isHttps && { upgradeInsecureRequests: [] }),
      },
    },
    xFrameOptions: { action: 'deny' },
    // With `no-referrer`, a browser sends `Origin: null` for our own forms.
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: isHttps && { maxAge: YEAR_SECONDS, includeSubDomains: false },
  };
}

export async function sendSecurityHeaders(app: FastifyInstance, settings: Settings): Promise<void> {
  const isHttps = settings.baseUrl?.startsWith('https:') ?? settings.tlsCertFile !== undefined;
  const forData = dataHeaders(isHttps);
  await app.register(helmet, { ...pageHeaders(isHttps), global: false });
  app.addHook('onRequest', async (request, reply) => {
    if (request.routeOptions.config.sendsData) reply.headers(forData);
    else reply.helmet();
  });
}
