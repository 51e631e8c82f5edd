import { HOUR_MS } from '@kladde/shared/base/time-units';
import { sql } from 'kysely';
import type { Trx } from '../../base/database/schema';
import { entryValues, namedBy, recordName, userName } from '../audit/names';
import { forAdministrators, type JobDefinition, type Schedule } from '../jobs/definitions';
import { runJobNow } from '../jobs/run-job';
import type { Services } from '../services';
import { lockHistory, readHistory } from '../sync/history';
import {
  blockOf,
  blocksExcept,
  checkedSeq,
  inRange,
  namesNoneOf,
  rangeOf,
  renamedRecords,
  SEPARATORS,
} from './history-blocks';
import { factsIn } from './history-facts';

/** Under the tenant's lock, so that words which an erasure removes meanwhile do not come back. */
async function indexBlock(trx: Trx, block: number, checked: number): Promise<void> {
  await lockHistory(trx);
  const isInBlock = inRange(rangeOf(block));
  await sql`
    insert into history_words (block, checked_seq, words, named_by, facts, first_at, last_at) values (${block}, ${checked}, (
      select coalesce(lower(string_agg(distinct word collate "C", ' ') collate "default"), '') from (
        select concat_ws(' ', ${recordName()}, ${userName}, ${entryValues}) from audit_entries entry where ${isInBlock}
        union all select concat_ws(' ', op_type, payload) from receipts where ${isInBlock}
      ) as texts (text), unnest(string_to_array(translate(text, ${SEPARATORS}, '  '), ' ')) as word
    ), array(
      select distinct id from audit_entries entry, unnest(${namedBy()}) as id where ${isInBlock} and id is not null
    ), array(${factsIn('auditEntries', isInBlock)} union ${factsIn('receipts', isInBlock)}),
      (select min(at) from audit_entries where ${isInBlock}), (select max(at) from audit_entries where ${isInBlock})
    ) on conflict (tenant_id, block) do update set (words, named_by, facts, first_at, last_at) =
      (excluded.words, excluded.named_by, excluded.facts, excluded.first_at, excluded.last_at)
  `.execute(trx);
}

/** Indexes each full block that is missing or out of date. */
export async function indexHistory(
  { database }: Pick<Services, 'database'>,
  tenantId: string,
  signal?: AbortSignal,
): Promise<void> {
  const options = { lowPriority: true, signal };
  const { head, checked, due } = await database.forTenant(
    tenantId,
    async (trx, giveWay) => {
      const sliced = { trx, giveWay };
      const { seq: head } = await readHistory(trx);
      const checked = await checkedSeq(sliced, head);
      const renamed = await renamedRecords(sliced, { from: checked + 1, to: head });
      const due: number[] = [];
      const isUpToDate = sql<boolean>`facts is not null and ${namesNoneOf(renamed)}`;
      for await (const blocks of blocksExcept(sliced, rangeOf(blockOf(head)).from - 1, isUpToDate))
        due.push(...blocks);
      return { head, checked, due };
    },
    options,
  );
  for (const block of due)
    await database.forTenant(tenantId, (trx) => indexBlock(trx, block, checked), options);
  const markChecked = (trx: Trx): Promise<unknown> =>
    trx.updateTable('historyWords').set({ checkedSeq: head }).where('block', '=', 0).execute();
  await database.forTenant(tenantId, markChecked, options);
}

export const indexHistoryJob: JobDefinition = {
  name: 'history.index',
  onFailure: forAdministrators({
    de: 'Der Suchindex des Protokolls ließ sich nicht erneuern',
    en: "The audit log's search index could not be renewed",
  }),
  run: (services, tenantId) => indexHistory(services, tenantId, services.jobs.stopping),
};

export const historyIndexing: Schedule = {
  name: 'history.indexAll',
  everyMs: HOUR_MS,
  onFailure: indexHistoryJob.onFailure,
  async run(services) {
    for (const { id } of await services.database.system.selectFrom('tenants').select('id').execute())
      await runJobNow(services, { name: indexHistoryJob.name, tenantId: id, data: {} });
  },
};
