import type { Installation } from './installation';
import type { Json } from './release';

/** What the audit log says that these operations have done: for each, by record, every change to it. */
export async function effectsOf(
  { query }: Pick<Installation, 'query'>,
  clientOpIds: readonly string[],
): Promise<Record<string, Record<string, Json[]>>> {
  const effects = Object.fromEntries(clientOpIds.map((id) => [id, {}]));
  const entries = await query(`
    select client_op_id, entity, entity_id, action, user_id, before::text, after::text from audit_entries
    where client_op_id = any('{${clientOpIds}}') order by seq, ordinal`);
  for (const { clientOpId, entity, entityId, before, after, ...change } of entries) {
    const record = `${entity} ${entityId}`;
    effects[clientOpId][record] ??= [];
    effects[clientOpId][record].push({ ...change, before: JSON.parse(before), after: JSON.parse(after) });
  }
  return effects;
}
