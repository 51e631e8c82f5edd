import type { Change } from './merge';
import type { Row } from './table';
import type { Reader } from './transaction';

export type FieldChanges = Readonly<Record<string, Change<unknown>>>;

/** How an operation sets fields of a record, so that it can be shown beside that record and made again on it. */
export interface Editing<Payload> {
  /** `row` is today's record, if it is known. */
  changes(
    payload: Payload,
    on: { readonly row: object | undefined; readonly occurredAt: string },
  ): FieldChanges;
  /** The payload that makes these changes, which may be fewer than before, on this state of the record. */
  remake(payload: Payload, changes: FieldChanges, row: object): unknown;
  /** Fields of the payload that are shown with the changes, such as a reason. */
  readonly alsoShown?: readonly string[];
}

/** What a person needs to settle an operation that has collided or was refused, beyond what its schema tells. */
export interface Settling<T, Payload> {
  /** Not needed with the rule `merge` and a payload of `id` and `changes`. */
  readonly editing?: Editing<Payload>;
  /** The record that it changes, if that is not its subject. */
  readonly record?: {
    readonly table: keyof T & string;
    find(tx: Reader<T>, payload: Payload): Promise<Row | undefined>;
    /** For a record whose own fields do not name it. */
    name?(tx: Reader<T>, payload: Payload): Promise<string | undefined>;
  };
  /** Fields that make sense only with each other, such as a start and an end. If one collides, so do the others. */
  readonly together?: readonly (readonly string[])[];
  /** Fields that a new record can do without, if it is refused because of them. */
  readonly dispensable?: readonly string[];
  /** It adds to an order, and would fit any other as well. */
  readonly isMovable?: true;
  /** It holds what a customer has agreed to, so it is kept whole or not at all. */
  readonly isSigned?: true;
}
