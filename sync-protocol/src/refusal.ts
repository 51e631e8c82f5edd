import type { Locale, Phrase } from './phrase';

export const errorCodes = [
  'invalid',
  'blocked',
  'conflict',
  'payload_too_large',
  'rate_limited',
  'unauthenticated',
  'forbidden',
  'module_disabled',
  'not_found',
  'internal',
] as const;
export type ErrorCode = (typeof errorCodes)[number];

export interface FieldProblem {
  readonly path: string;
  readonly message: Phrase;
}

export interface FieldCollision {
  readonly field: string;
  readonly base?: unknown;
  readonly mine: unknown;
  readonly theirs?: unknown;
}

/** The error object of the API, in one language. */
export interface WireError {
  readonly code: ErrorCode;
  readonly message: string;
  readonly details?: unknown;
}

/** A refusal as plain data, in every language. */
export interface RefusalData {
  readonly code: ErrorCode;
  readonly phrase: Phrase;
  readonly details?: unknown;
}

/** An expected failure. Anything else that an operation throws is a fault of ours. */
export class Refusal extends Error implements RefusalData {
  constructor(
    readonly code: ErrorCode,
    readonly phrase: Phrase,
    readonly details?: unknown,
  ) {
    super(phrase.en);
  }
}

/** Somebody else changed a value that an edit is based on, so a person has to choose. */
export class Collision extends Refusal {
  constructor(readonly fields: readonly FieldCollision[]) {
    super(
      'conflict',
      {
        de: 'Jemand anderes hat das inzwischen geändert.',
        en: 'Someone else has changed this in the meantime.',
      },
      fields,
    );
  }
}

export function invalid(path: string, message: Phrase): Refusal {
  return new Refusal('invalid', message, [{ path, message }] satisfies FieldProblem[]);
}

/** Also the answer for a record that the caller may not see, so that its existence stays unknown. */
export function notFound(): Refusal {
  return new Refusal('not_found', {
    de: 'Dieser Eintrag existiert nicht oder ist für Sie nicht sichtbar.',
    en: 'This record does not exist, or you cannot see it.',
  });
}

export function idTaken(): Refusal {
  const phrase = { de: 'Diesen Eintrag gibt es schon.', en: 'This record already exists.' };
  return new Refusal('conflict', phrase, { reason: 'id_taken' });
}

export function forbidden(right: string): Refusal {
  const phrase = { de: 'Dafür fehlt Ihnen die Berechtigung.', en: 'You do not have the right to do this.' };
  return new Refusal('forbidden', phrase, { right });
}

export function moduleDisabled(module: string): Refusal {
  const phrase = { de: 'Dieser Bereich ist ausgeschaltet.', en: 'This area is switched off.' };
  return new Refusal('module_disabled', phrase, { module });
}

export function fieldProblems(refusal: RefusalData): readonly FieldProblem[] {
  return refusal.code === 'invalid' && Array.isArray(refusal.details) ? refusal.details : [];
}

export function toWireError(refusal: RefusalData, locale: Locale): WireError {
  const details =
    refusal.code === 'invalid'
      ? fieldProblems(refusal).map(({ path, message }) => ({ path, message: message[locale] }))
      : refusal.details;
  return {
    code: refusal.code,
    message: refusal.phrase[locale],
    ...(details === undefined ? {} : { details }),
  };
}
