import { erasePerson, repeatErasure } from '@kladde/shared/company/privacy/operations';
import { MAX_PACKED_PAGE_ROWS, MAX_PAGE_ROWS, type Page, type PullRequest } from '@kladde/sync-protocol/wire';
import { sql } from 'kysely';
import type { Trx } from '../../base/database/schema';
import type { Caller } from '../api/caller';
import type { Services } from '../services';
import { tablesWith } from '../table-traits';
import { type Cursor, rememberScope, resume } from './cursor';
import { digestsOf } from './digests';
import { deltaOf } from './feed';
import { firstPassOf } from './first-sync';
import { headOf, pointOf, readHistory, requireHead, seal } from './history';
import { fingerprintOf, type Scope, scopeOf } from './scope';
import { emptyStep, nextStep } from './step';

const DEFAULT_PAGE_ROWS = 2000;
const MAX_INCLUDED = 2000;

async function includedSince(
  trx: Trx,
  userId: string,
  deviceId: string | undefined,
  seq: number,
): Promise<string[]> {
  const receipts = await trx
    .selectFrom('receipts')
    .select('clientOpId')
    .where('seq', '>', seq)
    .where('userId', '=', userId)
    .where('deviceId', deviceId ? '=' : 'is not', deviceId ?? null)
    .where('refusal', 'is', null)
    .orderBy('seq', 'desc')
    .limit(MAX_INCLUDED)
    .execute();
  return receipts.map(({ clientOpId }) => clientOpId);
}

async function hasErasure(trx: Trx, seq: number): Promise<boolean> {
  // As literals, since they are the condition of an index.
  const types = [erasePerson.type, repeatErasure.type].map((type) => sql.lit(type));
  const erasures = trx
    .selectFrom('receipts')
    .select('seq')
    .where('seq', '>', seq)
    .where('opType', 'in', types);
  return (await erasures.orderBy('seq').limit(1).executeTakeFirst()) !== undefined;
}

/** One page of the caller's working set, read from one snapshot of the database. */
export async function readPage(
  { database, clock }: Services,
  caller: Caller,
  request: PullRequest,
): Promise<Page> {
  const now = clock.now();
  const isPacked = request.packed === 'true';
  const limit = Math.min(request.limit ?? DEFAULT_PAGE_ROWS, isPacked ? MAX_PACKED_PAGE_ROWS : MAX_PAGE_ROWS);

  async function read(trx: Trx): Promise<{ page: Page; newScopes: Scope[] }> {
    const history = await readHistory(trx);
    await requireHead(trx, history, request.head);
    const scope = await scopeOf(trx, caller, now);
    const own = { userId: caller.id, scope: fingerprintOf(scope) };
    const firstPass = isPacked ? firstPassOf(scope) : undefined;
    const asked = request.again?.split(',') ?? [];
    const again = [...scope.whole, ...scope.partial].filter((table) => asked.includes(table));
    const start = await resume(trx, history, { ...own, token: request.cursor, again, firstPass });

    const isIdle = !start.move && start.complete === history.seq;
    const { packs, entries, stoppedAt, total, newScope } = isIdle
      ? emptyStep
      : await nextStep(trx, scope, { ...start, latest: history.seq, now }, limit);
    const { changes, removed } = await deltaOf(trx, scope, entries);
    const complete = stoppedAt ? start.complete : history.seq;
    const cursor: Cursor = {
      point: pointOf(history),
      ...own,
      complete,
      ...(stoppedAt ?? { seq: history.seq }),
    };
    const alwaysListed = Object.fromEntries([...tablesWith('isRoot').keys()].map((table) => [table, []]));
    const page: Page = {
      epoch: history.epoch,
      head: headOf(history),
      cursor: seal(history, cursor),
      more: stoppedAt !== undefined,
      seq: complete,
      changes: { ...alwaysListed, ...changes } as Page['changes'],
      removed: { ...alwaysListed, ...removed },
      packs,
      total,
      ...(request.again && { sendsAgain: true }),
    };
    const replacesRows = request.cursor && entries.length > 0;
    if (replacesRows && (start.move || (await hasErasure(trx, start.complete)))) page.forgets = true;
    if (!stoppedAt) {
      page.included = isIdle ? [] : await includedSince(trx, caller.id, request.deviceId, start.complete);
      if (request.digests === 'true') page.digests = await digestsOf(trx, scope);
    }
    return {
      page,
      newScopes: [start.isNewScope ? scope : undefined, newScope].filter((one) => one !== undefined),
    };
  }

  const { page, newScopes } = await database.forTenant(caller.tenantId, read, { snapshot: true });
  for (const scope of newScopes)
    await database.forTenant(caller.tenantId, (trx) => rememberScope(trx, scope, now));
  return page;
}
