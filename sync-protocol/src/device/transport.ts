import * as v from 'valibot';
import type { WireError } from '../refusal';
import { AtQuota, ErrorAnswer } from '../wire';
import type { FileWithContent } from './storage';

/** A path under `/api/v1`. It is a GET with a `query`, and otherwise a POST of `json` or of `upload` as a form. */
export type ApiRequest = { readonly path: string } & (
  | { readonly query: Readonly<Record<string, string>> }
  | { readonly json: unknown }
  | { readonly upload: FileWithContent }
);

export interface HttpAnswer {
  readonly status: number;
  /** Undefined if the body is not JSON. */
  readonly body: unknown;
  readonly retryAfter: string | null;
}

/** Names the user in the `Kladde-User` header, and gives null if no answer came in time. */
export type Transport = (request: ApiRequest) => Promise<HttpAnswer | null>;

/** Why nothing is sent until a person acts. */
export type Pause = 'signIn' | 'otherUser' | 'revoked' | 'forbidden' | 'unknownHost' | 'outdated';

export type Failure =
  /** Not our server, or no answer at all. */
  | { readonly kind: 'offline' }
  /** Our server, which cannot take the request now. `quota` is its message if the user has used one up. */
  | { readonly kind: 'busy'; readonly retryAfterMs: number; readonly quota?: string }
  | { readonly kind: 'paused'; readonly pause: Pause }
  /** The server does not know the device's place in its history. */
  | { readonly kind: 'reset'; readonly restored: boolean }
  /** The server will never take this request. */
  | { readonly kind: 'refused'; readonly error: WireError };

export type Answer<Body> = { readonly kind: 'ok'; readonly body: Body } | Failure;

const MAX_RETRY_AFTER_MS = 15 * 60_000;
const Reason = v.object({ reason: v.string(), restored: v.optional(v.boolean(), true) });

function pauseFor(reason: string | undefined): Pause {
  if (reason === 'revoked') return 'revoked';
  return reason === 'other_user' ? 'otherUser' : 'signIn';
}

/** The sign-in is a limited one, which is not enough for the operation. */
export function needsPassword(error: WireError | undefined): boolean {
  return v.is(Reason, error?.details) && error.details.reason === 'password_needed';
}

export function isAtQuota(error: WireError | undefined): boolean {
  return v.is(AtQuota, error?.details);
}

/** Decides what an answer means. Only our own format can confirm or refuse: a Wi-Fi login page counts as offline. */
export function classify<Schema extends v.GenericSchema>(
  answer: HttpAnswer | null,
  schema: Schema,
): Answer<v.InferOutput<Schema>> {
  if (!answer) return { kind: 'offline' };
  const { status, body } = answer;
  if (status >= 200 && status < 300) {
    const parsed = v.safeParse(schema, body);
    return parsed.success ? { kind: 'ok', body: parsed.output } : { kind: 'offline' };
  }
  const error = v.is(ErrorAnswer, body) ? body.error : undefined;
  if (status === 429 || status >= 500) {
    const seconds = Number(answer.retryAfter);
    const retryAfterMs = seconds > 0 ? Math.min(seconds * 1000, MAX_RETRY_AFTER_MS) : 0;
    return { kind: 'busy', retryAfterMs, ...(isAtQuota(error) && { quota: error?.message }) };
  }

  // A reverse proxy refuses a large body with a page of its own.
  if (status === 413) return { kind: 'refused', error: error ?? { code: 'payload_too_large', message: '' } };
  if (!error) return { kind: 'offline' };

  const parsed = v.safeParse(Reason, error.details);
  const details = parsed.success ? parsed.output : undefined;
  if (status === 401) return { kind: 'paused', pause: pauseFor(details?.reason) };
  if (status === 403)
    return { kind: 'paused', pause: details?.reason === 'unknown_host' ? 'unknownHost' : 'forbidden' };
  if (status === 409 && details?.reason === 'reset') return { kind: 'reset', restored: details.restored };
  if (status === 409 || status === 422) return { kind: 'refused', error };
  return { kind: 'paused', pause: 'outdated' };
}
