import type { TableName } from '@kladde/shared/base/tables';
import { openDraft } from '../../ui/forms/drafts';
import { resultKinds } from './kinds';

const MAX_RECENT = 8;
const DRAFT_KEY = 'recent-records';

/** The records whose pages the user opened last on this device, the latest first. */
export function recentRecords(): { table: TableName; id: string }[] {
  return Object.entries(openDraft(DRAFT_KEY).read()).flatMap(([id, table]) => {
    const kind = resultKinds.all().find((candidate) => candidate.table === table);
    return kind ? { table: kind.table, id } : [];
  });
}

export function rememberVisit(path: string): void {
  const [, start = '', id] = /^(.*\/)([\da-f-]{36})$/.exec(path) ?? [];
  const kind = resultKinds.all().find(({ paths }) => Object.values(paths).includes(start));
  if (!id || !kind || kind.sharesItsPage) return;
  const records = [{ table: kind.table, id }, ...recentRecords().filter((record) => record.id !== id)];
  openDraft(DRAFT_KEY).write(
    Object.fromEntries(records.slice(0, MAX_RECENT).map((record) => [record.id, record.table])),
  );
}
