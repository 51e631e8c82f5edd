import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import type { FastifyInstance, FastifyRequest } from 'fastify';

export const MAX_JSON_DEPTH = 32;

const phrases = {
  malformed: {
    de: 'Die Anfrage ist kein gültiges JSON (UTF-8).',
    en: 'The request is not valid JSON (UTF-8).',
  },
  tooDeep: {
    de: 'Die Anfrage ist tiefer als {limit} Ebenen verschachtelt.',
    en: 'The request is nested more than {limit} levels deep.',
  },
  prototype: {
    de: 'Der Feldname „__proto__“ ist nicht erlaubt.',
    en: 'The field name “__proto__” is not allowed.',
  },
} satisfies Record<string, Phrase>;

function requirePlain(value: unknown, depth: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_JSON_DEPTH) throw invalid('', fill(phrases.tooDeep, { limit: MAX_JSON_DEPTH }));
  if (Object.hasOwn(value, '__proto__')) throw invalid('', phrases.prototype);
  for (const child of Object.values(value)) requirePlain(child, depth + 1);
}

function decode(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw invalid('', phrases.malformed);
  }
}

/** Makes JSON the only body that is parsed. An empty body counts as none. */
export function acceptJson(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    'application/json',
    { parseAs: 'buffer' },
    async (_: FastifyRequest, bytes: Buffer) => {
      if (bytes.length === 0) return undefined;
      const body = decode(bytes);
      requirePlain(body, 1);
      return body;
    },
  );
}
