import { isSame } from '../canonical';
import { digestOf } from '../digest';
import type { Actor } from '../operation';
import { fieldOf, type Table, type Tables } from '../table';
import type { Replica } from './replica/replica';

function fieldsOf({ record }: Table): string[] {
  return Object.keys(fieldOf(record, 'entries') ?? {}).sort();
}

/** A fingerprint of the tables and fields that this release knows. */
export function layoutOf(tables: Tables): string {
  const layouts = Object.entries(tables)
    .filter(([, { sharing }]) => sharing)
    .map(([id, table]) => ({ id, version: 0, fields: fieldsOf(table) }));
  return digestOf(layouts);
}

/**
 * The tables of a replica that another release has stored which this one cannot go on with: their rows have other
 * fields, or only one of the two knows them. An empty table may be a new one, and costs nothing to pull if it is not.
 */
export function outdatedTables(tables: Tables, replica: Replica, { rights }: Actor): string[] {
  const held = replica.fieldSets();
  const shared = new Map(Object.entries(tables).filter(([, { sharing }]) => sharing));
  return [...new Set([...shared.keys(), ...held.keys()])].filter((name) => {
    const [table, fieldSets = []] = [shared.get(name), held.get(name)];
    if (!table) return fieldSets.length > 0;
    const secrets: Readonly<Record<string, string | undefined>> = table.sharing?.secrets ?? {};
    const visible = (fields: readonly string[]): string[] =>
      fields.filter((field) => secrets[field] === undefined || rights.includes(secrets[field])).sort();
    return (
      fieldSets.length === 0 || fieldSets.some((fields) => !isSame(visible(fields), visible(fieldsOf(table))))
    );
  });
}
