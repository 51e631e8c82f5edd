import { MAX_FILE_BYTES } from '@kladde/shared/company/files/records';
import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { type ErrorCode, invalid, Refusal, toWireError } from '@kladde/sync-protocol/refusal';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { preferredLocale } from '../../base/http/preferred-locale';
import { outageRefusal } from '../../base/outage';
import { MIB } from '../../base/sizes';

export const statusOf: Record<ErrorCode, number> = {
  unauthenticated: 401,
  forbidden: 403,
  module_disabled: 403,
  not_found: 404,
  conflict: 409,
  payload_too_large: 413,
  invalid: 422,
  blocked: 422,
  rate_limited: 429,
  internal: 500,
};

const phrases = {
  noRoute: { de: 'Diese Adresse gibt es nicht.', en: 'There is no such address.' },
  bodyTooLarge: {
    de: 'Die Anfrage ist größer als {limit} MiB.',
    en: 'The request is larger than {limit} MiB.',
  },
  fileTooLarge: { de: 'Die Datei ist größer als {limit} MiB.', en: 'The file is larger than {limit} MiB.' },
  tooManyParts: {
    de: 'Das Formular hat zu viele Felder oder mehr als eine Datei.',
    en: 'The form has too many fields, or more than one file.',
  },
  contentType: { de: 'Erwartet wird der Inhaltstyp {type}.', en: 'The content type must be {type}.' },
  malformed: { de: 'Die Anfrage ist fehlerhaft aufgebaut.', en: 'The request is malformed.' },
  internal: {
    de: 'Auf dem Server ist ein Fehler aufgetreten. Bitte versuchen Sie es noch einmal.',
    en: 'Something went wrong on the server. Please try again.',
  },
} satisfies Record<string, Phrase>;

export function noSuchRoute(): Refusal {
  return new Refusal('not_found', phrases.noRoute);
}

export function fileTooLarge(): Refusal {
  return new Refusal('payload_too_large', fill(phrases.fileTooLarge, { limit: MAX_FILE_BYTES / MIB }));
}

export function wrongContentType(type: string): Refusal {
  return invalid('', fill(phrases.contentType, { type }));
}

/** What Fastify or one of its plugins holds against the request. Undefined for a fault of ours. */
function frameworkRefusal(
  { code, statusCode = 500 }: FastifyError,
  request: FastifyRequest,
): Refusal | undefined {
  switch (code) {
    case 'FST_ERR_CTP_BODY_TOO_LARGE':
      return new Refusal(
        'payload_too_large',
        fill(phrases.bodyTooLarge, { limit: request.routeOptions.bodyLimit / MIB }),
      );
    case 'FST_REQ_FILE_TOO_LARGE':
      return fileTooLarge();
    case 'FST_PARTS_LIMIT':
    case 'FST_FILES_LIMIT':
    case 'FST_FIELDS_LIMIT':
      return invalid('', phrases.tooManyParts);
    case 'FST_ERR_CTP_INVALID_MEDIA_TYPE':
      return wrongContentType(request.routeOptions.config.contentType ?? 'application/json');
    default:
      if (statusCode === 403 || statusCode === 404) return noSuchRoute();
      return statusCode >= 400 && statusCode < 500 ? invalid('', phrases.malformed) : undefined;
  }
}

/** A sender that is cut off in mid-body sees a broken connection instead of the answer, and tries again. */
function discardBody(request: FastifyRequest, reply: FastifyReply): void {
  reply.removeHeader('connection');
  request.raw.unpipe();
  request.raw.resume();
}

/** The one place where a failure becomes an answer. */
export function answerError(
  error: FastifyError | Refusal,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const expected = error instanceof Refusal ? error : frameworkRefusal(error, request);
  if (!expected) request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed.');
  const refusal = expected ?? outageRefusal(error) ?? new Refusal('internal', phrases.internal);
  const locale = request.caller?.locale ?? preferredLocale(request.headers['accept-language']);
  discardBody(request, reply);
  reply
    .removeHeader('content-disposition')
    .header('cache-control', 'no-store')
    .type('application/json; charset=utf-8')
    .status(statusOf[refusal.code])
    .send({ error: toWireError(refusal, locale) });
}
