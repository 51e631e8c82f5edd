import { fieldOf, type Row } from '@kladde/sync-protocol/table';
import { tableNamed } from '../../base/area';
import type { Reader } from '../../base/define-operation';
import type { Plan } from './plan';

const gone = { status: 'refused', sha256: null, size: null, mediaType: null, name: null } as const;

function filesNamedBy(table: string, row: Row): string[] {
  const ids = (tableNamed(table)?.personal?.files ?? []).map((field) => fieldOf(row, field));
  return ids.filter((id) => typeof id === 'string');
}

/**
 * The files of removed rows go, unless a record that stays shows them, as a signed report shows its photos, or
 * somebody else's record has them too. The upload's id stays taken, with nothing behind it.
 */
export async function planFiles(tx: Reader, plan: Plan): Promise<void> {
  const named = new Set(
    plan.steps.filter(({ patch }) => !patch).flatMap(({ table, row }) => filesNamedBy(table, row)),
  );
  const kept = JSON.stringify(plan.kept);
  for (const clientId of named) {
    const attachments = await tx.attachments.list('clientId', clientId);
    const isKept = kept.includes(clientId);
    const loosened = attachments.filter(({ rootId }) =>
      (isKept ? plan.rootsWithoutFiles : plan.roots).includes(rootId),
    );
    plan.remove(null, 'attachments', loosened);
    const upload = await tx.uploads.get(clientId);
    if (upload && !isKept && loosened.length === attachments.length)
      plan.blank(null, 'uploads', [upload], gone);
  }
}
