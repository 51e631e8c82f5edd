import type * as v from 'valibot';
import type { FieldLabels } from './labels';
import type { Change, Changes } from './merge';
import type { Phrase } from './phrase';
import type { Reaction } from './reaction';
import type { Settling } from './settling';
import type { Tables } from './table';
import type { Transaction } from './transaction';

type ConflictRule = 'append' | 'merge' | 'strict';

export interface Actor<Right extends string = string, Module extends string = string> {
  readonly id: string;
  readonly rights: readonly Right[];
  /** The modules that are switched on. */
  readonly modules: readonly Module[];
}

export interface Job {
  readonly name: string;
  readonly data: Readonly<Record<string, string>>;
}

export interface Context<A extends Actor = Actor> {
  readonly actor: A;
  readonly clientOpId: string;
  /** Null for a call that came over REST or from the server itself. */
  readonly deviceId: string | null;
  /** When the person made the change, by their device's clock. */
  readonly occurredAt: string;
  /** When the operation is applied, by the clock of whoever applies it. */
  readonly now: string;
  /** The device's clock was far off when it sent this. */
  readonly clockSuspect: boolean;
  /** True on the server, whose result is final. A device sees only its own scope. */
  readonly authoritative: boolean;
  /** Merges an edit of the operation's subject, and gives the patch to apply. */
  merge<Fields>(row: object, changes: Changes<Fields>): Partial<Fields>;
  /** Reports that a fact arrived after its parent had moved on. */
  markLate(): void;
  /** Only the server runs jobs, once the operation has committed. */
  enqueue(job: Job): void;
  /** Whether the server is set up for a job that needs an outside service. On a device, never. */
  canRun(jobName: string): boolean;
}

export interface Operation<
  T extends Tables = Tables,
  A extends Actor = Actor,
  Payload extends v.GenericSchema = v.GenericSchema,
> {
  readonly type: string;
  /** What a person calls the operation, for "Needs attention" and the audit log. */
  readonly label: Phrase;
  readonly right: A['rights'][number] | 'authenticated';
  readonly module?: A['modules'][number];
  /**
   * `online`: it means nothing without the server's answer, so it never waits in an outbox.
   * `internal`: only the server's own code runs it.
   */
  readonly reach?: 'online' | 'internal';
  readonly onStale: ConflictRule;
  /** The table of the record that the operation creates or edits, whose id is the payload's `id`. */
  readonly subject: (keyof T & string) | null;
  /** The payload's field with the id of the aggregate that it is about, if the subject's table names none. */
  readonly rootField?: string;
  readonly payload: Payload;
  /** For the fields of the payload that its subject does not label. */
  readonly fieldLabels?: FieldLabels;
  /** What an edit changes without naming it, on this state of its subject. */
  implies?(row: object, changes: Changes<Record<string, unknown>>): Readonly<Record<string, Change<unknown>>>;
  readonly settling?: Settling<T, v.InferOutput<Payload>>;
  /** The operation writes all its consequences itself, as an erasure must. */
  readonly skipsReactions?: true;
  apply(tx: Transaction<T>, payload: v.InferOutput<Payload>, context: Context<A>): Promise<void>;
}

/** An application's tables, operations and reactions: all that the engine knows of it. */
export interface Domain<T extends Tables = Tables, A extends Actor = Actor> {
  readonly tables: T;
  readonly operations: ReadonlyMap<string, Operation<T, A>>;
  readonly reactions?: readonly Reaction<T, A>[];
}

export type DefineOperation<T extends Tables, A extends Actor> = <Payload extends v.GenericSchema>(
  operation: Operation<T, A, Payload>,
) => Operation<T, A, Payload>;

/** Gives the `defineOperation` of an application, which knows its tables, rights and modules. */
export function operationsOn<T extends Tables, A extends Actor>(): DefineOperation<T, A> {
  return (operation) => operation;
}
