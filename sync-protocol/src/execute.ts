import * as v from 'valibot';
import { changedFields } from './canonical';
import { Layer, type Write } from './layer';
import { mergeChanges } from './merge';
import type { Actor, Context, Domain, Job, Operation } from './operation';
import { runReactions } from './reaction';
import { Collision, forbidden, moduleDisabled, Refusal } from './refusal';
import { fieldOf, type RowKey, type RowSource, type Tables } from './table';
import { transactionOn } from './transaction';
import { Id, parse } from './validation';

export interface Call<A extends Actor> extends Omit<Context<A>, 'merge' | 'markLate' | 'enqueue'> {
  readonly payload: unknown;
  /** The version of the subject that the caller saw. `current` skips the comparison. */
  readonly baseVersion: number | null | 'current';
  /** Takes the place of the three-way merge. */
  readonly mergeWith?: typeof mergeChanges | undefined;
}

export interface Outcome {
  readonly status: 'applied' | 'merged';
  readonly late: boolean;
  /** The subject's version afterwards. */
  readonly version: number | null;
  readonly writes: readonly Write[];
  readonly jobs: readonly Job[];
}

/** The record that an operation creates or edits, if its payload names one. */
export function subjectOf(
  operation: { readonly subject: string | null },
  payload: unknown,
): RowKey | undefined {
  if (!operation.subject || typeof payload !== 'object' || payload === null) return undefined;
  const id = v.safeParse(Id, fieldOf(payload, 'id'));
  return id.success ? { table: operation.subject, id: id.output } : undefined;
}

export function requireAccess(actor: Actor, { right, module }: Pick<Operation, 'right' | 'module'>): void {
  if (module && !actor.modules.includes(module)) throw moduleDisabled(module);
  if (right !== 'authenticated' && !actor.rights.includes(right)) throw forbidden(right);
}

/** For a stale `strict` operation, a conflict is reported in place of `blocked`, but never in place of no access. */
function yieldsToConflict(error: unknown): boolean {
  return error instanceof Refusal && error.code === 'blocked';
}

/**
 * Runs one operation, the same way on a device and on the server. It changes nothing: the caller gets
 * the writes, or a `Refusal`.
 */
export async function execute<T extends Tables, A extends Actor>(
  domain: Domain<T, A>,
  operation: Operation<T, A>,
  source: RowSource,
  call: Call<A>,
): Promise<Outcome> {
  requireAccess(call.actor, operation);
  const payload = parse(operation.payload, call.payload);
  const subject = subjectOf(operation, payload);
  const seen = subject && (await source.get(subject.table, subject.id));
  const stale = seen !== undefined && call.baseVersion !== 'current' && call.baseVersion !== seen.version;
  const mustBeCurrent = stale && operation.onStale === 'strict';

  const layer = new Layer(source);
  const jobs: Job[] = [];
  let late = false;
  const tx = transactionOn(domain.tables, layer);
  const context: Context<A> = {
    merge: (row, changes) => (call.mergeWith ?? mergeChanges)(row, changes, { stale }),
    markLate() {
      late = true;
    },
    enqueue: (job) => jobs.push(job),
    ...call,
  };
  try {
    await operation.apply(tx, payload, context);
    if (!operation.skipsReactions) await runReactions(domain.reactions ?? [], layer, tx, context);
  } catch (error) {
    throw mustBeCurrent && yieldsToConflict(error) ? new Collision([]) : error;
  }

  const result = subject && (await layer.get(subject.table, subject.id));
  // The version is compared last, so that only a caller who may touch the record learns of its state.
  if (mustBeCurrent) throw new Collision(differences(seen, result, payload));
  return {
    status: stale && operation.onStale === 'merge' ? 'merged' : 'applied',
    late,
    version: result?.version ?? null,
    writes: layer.writes(),
    jobs,
  };
}

/** The fields of its payload that a stale `strict` operation would have changed. */
function differences(theirs: object, mine: object | undefined, payload: unknown): Collision['fields'] {
  if (!mine) return [];
  return changedFields(theirs, mine)
    .filter((field) => Object.hasOwn(payload as object, field))
    .map((field) => ({ field, base: null, mine: fieldOf(mine, field), theirs: fieldOf(theirs, field) }));
}
