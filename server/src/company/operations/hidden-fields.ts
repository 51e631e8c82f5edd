import { tableNamed } from '@kladde/shared/base/area';
import type { Operation } from '@kladde/shared/base/define-operation';
import { type Actor, type Right, requireRight } from '@kladde/shared/base/rights';
import { isSame } from '@kladde/sync-protocol/canonical';
import type { Write } from '@kladde/sync-protocol/layer';
import { fieldOf } from '@kladde/sync-protocol/table';

/** Refuses any operation that would replace or empty a value which its author may not see. */
export function requireSightOfOverwritten(
  actor: Actor,
  operation: Operation,
  writes: readonly Write[],
): void {
  const isTheServersOwn = operation.reach === 'internal' && operation.right === 'authenticated';
  if (isTheServersOwn) return;
  for (const { table, before, after } of writes) {
    if (!before || !after) continue;
    const secrets: Readonly<Record<string, Right | undefined>> = tableNamed(table)?.sharing?.secrets ?? {};
    for (const [field, right] of Object.entries(secrets)) {
      const held = fieldOf(before, field) ?? null;
      if (right && held !== null && !isSame(held, fieldOf(after, field))) requireRight(actor, right);
    }
  }
}
