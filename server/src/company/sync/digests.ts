import { Digest } from '@kladde/sync-protocol/digest';
import { entryOf } from '@kladde/sync-protocol/maps';
import { MAX_PAGE_ROWS } from '@kladde/sync-protocol/wire';
import type { Trx } from '../../base/database/schema';
import { changesByMove, deltaOf, type FeedKey, keyOfEntry, pageOfChanges } from './feed';
import { emptyScope, type Scope } from './scope';
import { rootOf } from './visibility';

/** The digest of each collection that a first sync would bring now. Empty collections are left out. */
export async function digestsOf(trx: Trx, scope: Scope): Promise<Record<string, string>> {
  const digests = new Map<string, Digest>();
  let after: FeedKey | undefined;
  do {
    const found = await changesByMove(trx, { from: [emptyScope], to: scope }, after, MAX_PAGE_ROWS + 1);
    const entries = pageOfChanges(found, MAX_PAGE_ROWS);
    const keys = new Set(entries.map((entry) => keyOfEntry(entry).join()));
    for (const [table, rows] of Object.entries((await deltaOf(trx, scope, entries)).changes)) {
      // A row that has moved has an entry under each root that it has had, and counts under its present one.
      const here = rows.filter((row) => keys.has([rootOf(table, row), table, row.id].join()));
      for (const row of here) entryOf(digests, table, () => new Digest()).add(row);
    }
    const last = found.length > entries.length ? entries.at(-1) : undefined;
    after = last && keyOfEntry(last);
  } while (after);
  return Object.fromEntries([...digests].map(([table, digest]) => [table, digest.toString()]));
}
