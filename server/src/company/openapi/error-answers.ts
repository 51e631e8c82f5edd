import { type ErrorCode, errorCodes } from '@kladde/sync-protocol/refusal';
import { ErrorObject } from '@kladde/sync-protocol/wire';
import * as v from 'valibot';
import { statusOf } from '../api/errors';
import type { Route } from '../api/route';
import { jsonSchemaOf, refTo } from './json-schema';

const meanings: Record<ErrorCode, string> = {
  unauthenticated: 'There is no session, or the token is not valid.',
  forbidden: 'A right is missing, or a write came from a foreign origin.',
  module_disabled: 'The module is switched off.',
  not_found: 'The record does not exist, or the user cannot see it.',
  conflict: 'The record has changed, or the key was used for something else.',
  payload_too_large: 'The body or the file is too large.',
  invalid: 'The input fails validation.',
  blocked: 'The present state does not allow this.',
  rate_limited: 'The bucket is empty.',
  internal: 'The server is at fault, or cannot reach its database or storage. Try again.',
};

const exampleDetails: Partial<Record<ErrorCode, unknown>> = {
  invalid: [{ path: 'positions.0.quantity', message: 'Please fill this in.' }],
  conflict: [{ field: 'title', base: 'Heating', mine: 'Heating is cold', theirs: 'Boiler service' }],
};

const statuses = [...new Set(Object.values(statusOf))];
const retryAfter = { description: 'Seconds to wait', required: true, schema: { type: 'integer' } };

export const errorSchema = jsonSchemaOf(v.object({ error: ErrorObject }), 'answer');

function answerWith(status: number): object {
  const codes = errorCodes.filter((code) => statusOf[code] === status);
  const examples = codes.map((code) => [
    code,
    { value: { error: { code, message: meanings[code], details: exampleDetails[code] } } },
  ]);
  return {
    description: codes.map((code) => `\`${code}\`: ${meanings[code]}`).join(' '),
    ...(status === statusOf.rate_limited && { headers: { 'Retry-After': retryAfter } }),
    content: { 'application/json': { schema: refTo('Error'), examples: Object.fromEntries(examples) } },
  };
}

export const errorAnswers = Object.fromEntries(statuses.map((status) => [status, answerWith(status)]));

export function errorAnswersOf({ method }: Route): object {
  const possible = statuses.filter((status) => method !== 'GET' || status !== statusOf.payload_too_large);
  return Object.fromEntries(possible.map((status) => [status, { $ref: `#/components/responses/${status}` }]));
}
