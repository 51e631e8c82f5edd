import type { Reading } from '@kladde/shared/imports/proposal';
import type { DocumentFormat } from '@kladde/shared/imports/records';
import { Refusal } from '@kladde/sync-protocol/refusal';

/** What is shown beside the review form. An e-mail with an attachment has both a text and pages. */
export interface Shown {
  readonly format: DocumentFormat | null;
  /** What the spans of a reading point into. */
  readonly text?: string;
  /** What its places point into. */
  readonly pages?: { readonly bytes: Uint8Array; readonly mediaType: string };
}

export interface DocumentReading extends Reading {
  readonly shown: Shown;
}

/** A document that cannot be read, but can be looked at. */
export class Unreadable extends Refusal {
  constructor(
    refusal: Refusal,
    readonly shown: Shown,
  ) {
    super(refusal.code, refusal.phrase, refusal.details);
  }
}

/** Adds what is shown to a reader's result, or to its refusal. */
export async function showing(
  shown: Shown,
  read: () => Reading | Promise<Reading>,
): Promise<DocumentReading> {
  try {
    return { shown, ...(await read()) };
  } catch (error) {
    throw error instanceof Refusal && !(error instanceof Unreadable) ? new Unreadable(error, shown) : error;
  }
}

/** The result, or the refusal that was thrown in its place. */
export async function orRefusal<Result>(read: () => Result | Promise<Result>): Promise<Result | Refusal> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
