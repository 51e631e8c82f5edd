import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { Refusal } from '@kladde/sync-protocol/refusal';

/** States in which a record stays on file but can no longer be chosen. */
export type RetiredState = 'archived' | 'deactivated' | 'dissolved' | 'merged';

/** What can happen to a record that others point at. */
export type Retirement = RetiredState | 'handedOver' | 'removed';

/**
 * What a row does when the record that it points at is retired. With no rule it stays as history.
 * - `follow`: it points at the successor, or gets the new owner.
 * - `clear`: the id leaves the field.
 * - `end`: it keeps the id, and a handler ends it.
 * - `continue`: it stays, and the preview says that it goes on.
 * - `withParent`: the handler of the record that it is part of changes it.
 * - A `Refusal` blocks the retirement.
 */
export type Rule = 'follow' | 'clear' | 'end' | 'continue' | 'withParent' | Refusal;

export type Reference<R> = {
  readonly to: string;
  /** An indexed field that has the same value in both records, by which the rows are found. */
  readonly within?: keyof R & string;
} & { readonly [Kind in Retirement]?: Rule | ((row: R) => Rule | undefined) };

/** The part of a table's declaration that ties its rows to those of other tables. */
export interface Referencing<R> {
  /**
   * Every field that holds ids, a nested one as `field.part`. A table's name alone says that the id stays as history.
   * Null is for an id that names no one table's rows, and for a frozen copy of other records.
   */
  readonly references?: {
    readonly [Path in (keyof R & string) | `${keyof R & string}.${string}`]?: string | null | Reference<R>;
  };
  readonly retired?: { readonly [State in RetiredState]?: (row: R) => boolean };
  /** The field that names whom a merged record lives on in. */
  readonly successor?: keyof R & string;
  /** The field whose change hands a record over. A row that follows has a field of the same name. */
  readonly owner?: keyof R & string;
  /** How a preview counts its rows, and under which key a route does. */
  readonly counted?: { readonly key: string; readonly one: Phrase; readonly other: Phrase };
}
