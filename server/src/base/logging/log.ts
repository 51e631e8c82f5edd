import { fieldOf } from '@kladde/sync-protocol/table';
import type { FastifyBaseLogger, FastifyRequest } from 'fastify';
import { type DestinationStream, destination, pino, stdTimeFunctions } from 'pino';
import type { Settings } from '../settings';
import { HIDDEN, secretHider } from './secrets';

const MAX_CAUSES = 4;
/** An error's other fields can repeat rows, parameters or a whole connection. */
const ERROR_FIELDS = ['message', 'code', 'reason', 'syscall', 'table', 'constraint', 'stack'];
const SECRET_FIELDS = ['password', 'token', 'secret', 'cookie', 'authorization'];

function describeError(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const cause = error instanceof AggregateError ? error.errors[0] : error.cause;
  return {
    type: error.constructor.name,
    ...Object.fromEntries(ERROR_FIELDS.map((field) => [field, fieldOf(error, field)])),
    cause: cause && depth < MAX_CAUSES ? describeError(cause, depth + 1) : undefined,
  };
}

/** A query holds search words and the set-up token, and some mail programs percent-encode the `#` of a link. */
function describeRequest({ method, url, ip }: FastifyRequest): object {
  return { method, path: url.split(/[?#%;]/, 1)[0], ip };
}

interface Reply {
  readonly statusCode: number;
  readonly request?: { readonly caller?: { readonly tenantId: string; readonly id: string } };
}

function describeReply({ statusCode, request }: Reply): object {
  return { statusCode, tenantId: request?.caller?.tenantId, userId: request?.caller?.id };
}

/** A log file on a full disk must not end the server. The lines wait until there is room. */
function standardOutput(): DestinationStream {
  return destination({ sync: true }).on('error', () => undefined);
}

/** One line of JSON for each event, with no header, query, body or secret in it. */
export function createLog(
  settings: Partial<Settings> & Pick<Settings, 'logLevel'>,
  out: DestinationStream = standardOutput(),
): FastifyBaseLogger {
  return pino(
    {
      level: settings.logLevel,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: (error) => describeError(error), req: describeRequest, res: describeReply },
      redact: { paths: SECRET_FIELDS.flatMap((field) => [field, `*.${field}`]), censor: HIDDEN },
      hooks: { streamWrite: secretHider(settings) },
    },
    out,
  );
}
