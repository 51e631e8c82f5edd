import { type Actor, may } from '@kladde/shared/base/rights';
import { entityOf } from '@kladde/shared/company/audit/entity';
import type { AuditItem } from '@kladde/shared/company/audit/item';
import { tableAccessOf } from '@kladde/shared/company/sync/table-access';

const MONEY = /(^p|P)rice$|Cents$/;

type Fields = AuditItem['before'];

/** Lists and objects within a field can hold prices too, which no table declares. */
function withoutMoney(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutMoney);
  if (typeof value !== 'object' || value === null) return value;
  const kept = Object.entries(value).filter(([field]) => !MONEY.test(field));
  return Object.fromEntries(kept.map(([field, inner]) => [field, withoutMoney(inner)]));
}

/** Gives a function that takes out of an entry's values what the reader's rights keep from them. */
export function censorFor(reader: Actor): (entity: string, fields: Fields) => Fields {
  const { hidden } = tableAccessOf(reader);
  const secrets = new Map(Object.entries(hidden).map(([table, fields]) => [entityOf(table), fields]));
  return (entity, fields) => {
    if (!fields) return null;
    const open = Object.fromEntries(
      Object.entries(fields).filter(([field]) => !secrets.get(entity)?.includes(field)),
    );
    return may(reader, 'prices.read') ? open : (withoutMoney(open) as Fields);
  };
}
