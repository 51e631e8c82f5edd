import type { FormerRecord } from '@kladde/sync-protocol/device/storage';
import { execute, requireAccess, subjectOf } from '@kladde/sync-protocol/execute';
import type { Locale } from '@kladde/sync-protocol/phrase';
import { fieldProblems, notFound, Refusal } from '@kladde/sync-protocol/refusal';
import type { Row, RowKey, RowSource } from '@kladde/sync-protocol/table';
import { readerOf } from '@kladde/sync-protocol/transaction';
import { DISCARD } from '@kladde/sync-protocol/wire';
import * as v from 'valibot';
import { domain, tableNamed, tables } from '../../../base/area';
import { recordName } from '../../../base/naming';
import type { Actor } from '../../../base/rights';
import { Id } from '../../../base/values';
import { tableAccessOf } from '../table-access';
import { plainValuesIn, readSent, type Sent, tableOf, valuesIn } from './changes';
import { type Choice, replacementFor } from './choice';
import { type ComparedField, compare } from './compare';
import { inputKindOf } from './inputs';
import { noteKeepers } from './notes';

const fails = {
  de: 'Diese Änderung löst in Kladde einen Fehler aus.',
  en: 'This change causes an error in Kladde.',
};

/** `partly` is the choice `edit` with the assessment's `without`. The others are the choice of that name. */
export const ways = ['keep', 'retry', 'partly', 'edit', 'attach', 'note', 'discard'] as const;
export type Way = (typeof ways)[number];

/** Where an operation is settled, and by whom: on a device with its view, or on the server. */
export interface Setting {
  readonly rows: RowSource;
  readonly actor: Actor;
  /** Who an edit is by once its values are typed anew, if that is not the actor. */
  readonly rewriter?: Actor;
  readonly locale: Locale;
  /** Null on the server. */
  readonly deviceId: string | null;
  readonly now: string;
  /** An id that nothing has yet. */
  readonly newId: string;
  /** What is known of a record that is not there any more. */
  readonly former?: FormerRecord | undefined;
  /** The `details` of the server's refusal. */
  readonly refusalDetails?: unknown;
  /** Whether the person may see a row. A device holds no others. */
  sees?(table: string, row: Row): boolean;
}

export interface Shown {
  /** The record that the operation changes, without the fields that the person may not see. */
  readonly row: Row | undefined;
  readonly name: string;
  readonly root: string | undefined;
}

export interface Assessment extends Shown {
  readonly fields: readonly ComparedField[];
  /** Why the operation cannot be applied whole today. */
  readonly obstacle: Refusal | undefined;
  readonly ways: readonly Way[];
  /** The fields that `partly` leaves out: those that collide, and those that are refused. */
  readonly without: readonly string[];
  /** The fields that `edit` lets the person type anew. */
  readonly typed: readonly string[];
}

const Quoted = v.pipe(v.array(v.object({ field: v.string(), theirs: v.unknown() })), v.nonEmpty());

/** Stands for a record that has left the device, with the values that the server has quoted of it. */
function quotedRow({ table, id }: RowKey, details: unknown): Row | undefined {
  if (!tableNamed(table)?.quotesCollisions || !v.is(Quoted, details)) return undefined;
  return { ...Object.fromEntries(details.map(({ field, theirs }) => [field, theirs])), id, version: 0 };
}

export async function findRecord(sent: Sent, setting: Setting): Promise<Shown> {
  const { operation, payload, isValid, editing } = readSent(sent);
  const [table = '', tx] = [tableOf(sent), readerOf(tables, setting.rows)];
  const record = operation?.settling?.record;
  const subject = operation && subjectOf(operation, payload);
  let found = record && isValid ? await record.find(tx, payload) : undefined;
  if (!record && subject) found = await setting.rows.get(table, subject.id);
  if (!found || setting.sees?.(table, found) === false) {
    const quoted = subject && quotedRow(subject, setting.refusalDetails);
    return { row: quoted, name: setting.former?.name ?? '', root: setting.former?.root };
  }

  const hidden = tableAccessOf(setting.actor).hidden[table] ?? [];
  const row = Object.fromEntries(Object.entries(found).filter(([field]) => !hidden.includes(field))) as Row;
  const name =
    (editing && (await record?.name?.(tx, payload))) ||
    (await recordName(setting.rows, table, row, setting.locale));
  return { row, name, root: tableNamed(table)?.sharing?.root(found) };
}

async function refusalOf(run: () => unknown): Promise<Refusal | undefined> {
  try {
    await run();
    return undefined;
  } catch (error) {
    // A person must still be able to discard an operation that fails. Its fault was logged when it was sent.
    return error instanceof Refusal ? error : new Refusal('internal', fails);
  }
}

/** Runs a choice on today's rows, and keeps nothing of it. */
function tryOut(sent: Sent, choice: Choice, shown: Shown, setting: Setting): Promise<Refusal | undefined> {
  const { rows, actor, deviceId, now, newId } = setting;
  return refusalOf(() => {
    const { opType, payload } = replacementFor(sent, choice, shown, newId);
    const operation = domain.operations.get(opType);
    if (!operation) throw notFound();
    // The order of a note may have left the device. The server takes the note of anybody who was once on it.
    if (choice.how === 'note' && setting.former?.wasOnAggregate) return requireAccess(actor, operation);
    return execute(domain, operation, rows, {
      actor,
      deviceId,
      now,
      payload,
      clientOpId: newId,
      occurredAt: deviceId ? now : sent.occurredAt,
      clockSuspect: false,
      authoritative: deviceId === null,
      canRun: () => false,
      baseVersion: 'current',
    });
  });
}

/** As few fields as possible, those in `least` among them, without which the operation is applied. */
async function fewestToLeaveOut(
  least: readonly string[],
  most: readonly string[],
  works: (without: readonly string[]) => Promise<boolean>,
): Promise<readonly string[] | undefined> {
  if (least.length > 0 && (await works(least))) return least;
  if (most.length === 0 || !(await works(most))) return undefined;
  let without = most;
  // The second round is for fields that fit only together, such as a start and an end.
  for (const field of [...most, ...most]) {
    const fewer = without.filter((other) => other !== field || least.includes(field));
    if (fewer.length < without.length && (await works(fewer))) without = fewer;
  }
  return without;
}

function canBeNoted(sent: Sent, fields: readonly ComparedField[]): boolean {
  const table = tableOf(sent) ?? '';
  const secrets = tableNamed(table)?.sharing?.secrets ?? {};
  const isKept = noteKeepers.all().some(({ tables }) => tables.includes(table));
  return isKept && fields.length > 0 && !fields.some(({ field }) => field in secrets);
}

/** An operation that was not applied, beside today's record. */
interface Case extends Pick<Assessment, 'fields' | 'obstacle'> {
  readonly sent: Sent;
  readonly shown: Shown;
  readonly setting: Setting;
}

const collidingIn = (fields: readonly ComparedField[]): string[] =>
  fields.filter(({ state }) => state === 'collides').map(({ field }) => field);

const pendingIn = (fields: readonly ComparedField[]): string[] =>
  fields.filter(({ state }) => state !== 'done').map(({ field }) => field);

/** The fields without which the rest can be applied. Undefined if there are none, or nothing would be left. */
async function fieldsToLeaveOut(open: Case): Promise<readonly string[] | undefined> {
  const { sent, shown, setting, fields, obstacle } = open;
  const { operation, editing } = readSent(sent);
  const { dispensable = [], isSigned } = operation?.settling ?? {};
  const [values, colliding] = [valuesIn(sent), collidingIn(fields)];
  if (isSigned || (!obstacle && colliding.length === 0)) return undefined;

  const hasValue = (field: string): boolean => [values[field] ?? []].flat().length > 0;
  const works = async (without: readonly string[]): Promise<boolean> =>
    !(await tryOut(sent, { how: 'edit', without }, shown, setting));
  const without = await fewestToLeaveOut(
    colliding,
    editing ? pendingIn(fields) : dispensable.filter(hasValue),
    works,
  );
  const rest = without && replacementFor(sent, { how: 'edit', without }, shown, setting.newId);
  return rest?.opType === DISCARD ? undefined : without;
}

/** The fields that a person may type anew, and whether an edit can lead anywhere. */
async function fieldsToType(open: Case, whole: Choice): Promise<{ typed: string[]; canEdit: boolean }> {
  const { sent, shown, setting, fields, obstacle } = open;
  const { operation, editing } = readSent(sent);
  if (operation?.settling?.isSigned) return { typed: [], canEdit: false };

  const { rewriter } = setting;
  const refusal = editing && rewriter && (await tryOut(sent, whole, shown, { ...setting, actor: rewriter }));
  const mayType = !refusal || refusal.code === 'invalid';
  const values = valuesIn(sent);
  const given = editing ? pendingIn(fields) : Object.keys(values).filter((field) => values[field] !== null);
  const problems = obstacle ? fieldProblems(obstacle) : [];
  const faulty = problems.map(({ path }) => path.replace(/^changes\.|\.to$/g, ''));
  const typed = [...new Set([...given, ...faulty])].filter((field) => mayType && inputKindOf(sent, field));
  const canEdit = obstacle
    ? faulty.some((field) => typed.includes(field))
    : typed.length > 0 || collidingIn(fields).length > 1;
  return { typed, canEdit };
}

/** What a person is shown of an operation that was not applied, and the ways to settle it that work today. */
export async function assess(sent: Sent, setting: Setting): Promise<Assessment> {
  const { operation, isValid, isFact } = readSent(sent);
  const shown = await findRecord(sent, setting);
  const fields = compare(sent, shown.row);
  // What only the server may run must not get in through a person's choice.
  if (!operation || operation.reach === 'internal')
    return { ...shown, fields, obstacle: undefined, ways: ['discard'], without: [], typed: [] };

  const attempt = (choice: Choice): Promise<Refusal | undefined> => tryOut(sent, choice, shown, setting);
  const whole: Choice = { how: isFact ? 'retry' : 'keep' };
  const isBlind = !isFact && tableOf(sent) !== undefined && !shown.row;
  const obstacle = (await attempt(whole)) ?? (isBlind ? notFound() : undefined);
  const open = { sent, shown, setting, fields, obstacle };
  const without = isBlind ? undefined : await fieldsToLeaveOut(open);
  const { typed, canEdit } = await fieldsToType(open, whole);

  const isOrderAtFault = !obstacle || ['not_found', 'blocked'].includes(obstacle.code);
  const isOffered: Record<Way, unknown> = {
    keep: !obstacle && !isFact,
    retry: !obstacle && isFact,
    partly: without,
    edit: canEdit,
    attach:
      operation.settling?.isMovable && isValid && isOrderAtFault && v.is(Id, plainValuesIn(sent).workOrderId),
    note: obstacle && canBeNoted(sent, fields) && !(await attempt({ how: 'note', text: '-' })),
    discard: true,
  };
  return {
    ...shown,
    fields,
    obstacle,
    ways: ways.filter((way) => isOffered[way]),
    without: without ?? [],
    typed,
  };
}
