import { Refusal } from '@kladde/sync-protocol/refusal';
import type { RowKey } from '@kladde/sync-protocol/table';
import { censored } from '../sync/push';
import { withView } from './resource';
import type { RouteCall } from './route';

/** Runs a write. A conflict quotes its record, and so is thrown with only what the caller may see of that. */
export async function censoringConflict<Result>(
  call: Pick<RouteCall, 'services' | 'caller'>,
  subject: RowKey | undefined,
  write: () => Promise<Result>,
): Promise<Result> {
  try {
    return await write();
  } catch (refusal) {
    if (!(refusal instanceof Refusal) || refusal.code !== 'conflict') throw refusal;
    const shown = await withView(call, async ({ trx, sight }) =>
      censored(trx, await sight.scope(), { refusal, subject }),
    );
    throw new Refusal(refusal.code, refusal.phrase, shown?.details);
  }
}
