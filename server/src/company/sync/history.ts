import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { sql } from 'kysely';
import * as v from 'valibot';
import type { Trx } from '../../base/database/schema';
import { poke } from './pokes';

/** A tenant's last commit. */
export interface History {
  readonly epoch: string;
  readonly seq: number;
  readonly mark: string;
  /** Signs what devices are handed, so that nobody can make the server believe in a restore. */
  readonly secret: string;
  /** Read along with the lock, so that a tenant without webhooks pays nothing for them. */
  readonly hasWebhooks: boolean;
}

/** A place in the history. A server that was restored to before it does not know its mark. */
export const Point = v.tuple([v.string(), v.number(), v.string()]);
export type Point = v.InferOutput<typeof Point>;

const startAgain = {
  de: 'Der Stand dieses Geräts passt nicht zum Server. Die Daten werden neu geladen.',
  en: 'This device is out of step with the server. Its data will be loaded again.',
};

/** With `restored`, the device also sends its kept work again. */
export class Reset extends Refusal {
  constructor(
    restored: boolean,
    /** The epoch of a genuine place that the history lacks. */
    readonly lostEpoch?: string,
  ) {
    super('conflict', startAgain, { reason: 'reset', restored });
  }
}

async function markAt(trx: Trx, seq: number): Promise<string> {
  const commit = await trx.selectFrom('commits').select('mark').where('seq', '=', seq).executeTakeFirst();
  return commit?.mark ?? '';
}

const historyFields = ['epoch', 'seq', 'mark', 'secret', 'hasWebhooks'] as const;

/** For a transaction that reads from a snapshot. */
export function readHistory(trx: Trx): Promise<History> {
  return trx.selectFrom('tenants').select(historyFields).executeTakeFirstOrThrow();
}

/**
 * Takes the tenant's lock until the transaction ends. Every write does, so the order of `seq` is the
 * order of commits, and a cursor cannot skip a slow transaction.
 */
export function lockHistory(trx: Trx): Promise<History> {
  // Not `for update`, which would also block every insert whose foreign key names the tenant.
  return trx.selectFrom('tenants').select(historyFields).forNoKeyUpdate().executeTakeFirstOrThrow();
}

/** Makes the transaction the next commit of the history, and pokes the tenant's devices once it is. */
export async function extendHistory(trx: Trx, history: History, seq: number): Promise<History> {
  const mark = randomBytes(6).toString('base64url');
  await sql`
    with committed as (insert into commits (seq, mark) values (${seq}, ${mark}))
    update tenants set seq = ${seq}, mark = ${mark} returning ${poke}
  `.execute(trx);
  return { ...history, seq, mark };
}

export function pointOf({ epoch, seq, mark }: History): Point {
  return [epoch, seq, mark];
}

export function signatureOf({ secret }: History, body: string): string {
  return createHmac('sha256', secret).update(body).digest().subarray(0, 12).toString('base64url');
}

export function isSignatureOf(history: History, body: string, signature: string): boolean {
  const [given, expected] = [Buffer.from(signature), Buffer.from(signatureOf(history, body))];
  return given.length === expected.length && timingSafeEqual(given, expected);
}

export function seal(history: History, content: unknown): string {
  const body = Buffer.from(JSON.stringify(content)).toString('base64url');
  return `${body}.${signatureOf(history, body)}`;
}

/** Undefined unless this tenant sealed it, in this shape. */
export function unseal<Schema extends v.GenericSchema>(
  history: History,
  token: string,
  schema: Schema,
): v.InferOutput<Schema> | undefined {
  const [body = '', signed = ''] = token.split('.');
  if (!isSignatureOf(history, body, signed)) return undefined;
  const content = v.safeParse(schema, JSON.parse(Buffer.from(body, 'base64url').toString()));
  return content.success ? content.output : undefined;
}

export function headOf(history: History): string {
  return seal(history, pointOf(history));
}

export async function requirePoint(trx: Trx, history: History, [epoch, seq, mark]: Point): Promise<void> {
  const isKnown =
    epoch === history.epoch && mark === (seq === history.seq ? history.mark : await markAt(trx, seq));
  if (!isKnown) throw new Reset(true, epoch);
}

export async function requireHead(trx: Trx, history: History, head: string | undefined): Promise<void> {
  if (!head) return;
  const point = unseal(history, head, Point);
  if (!point) throw new Reset(true);
  await requirePoint(trx, history, point);
}
