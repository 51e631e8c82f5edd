import type { RowOf } from '@kladde/sync-protocol/table';

/**
 * Each area adds the types of what it declares. An area that is checked alone so sees only those below it.
 * @public
 */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be extended from another module.
export interface DeclaredAreas {}

/** What each area has declared of one kind, as a union. */
export type Declared<Kind extends string, Area = DeclaredAreas[keyof DeclaredAreas]> =
  Area extends Record<Kind, infer Part> ? Part : never;

export type NamesIn<Parts> = Parts extends unknown ? keyof Parts & string : never;

type AllOf<Parts> = (Parts extends unknown ? (part: Parts) => void : never) extends (all: infer All) => void
  ? All
  : never;
type DeclaredTables = AllOf<Declared<'tables'>>;

export type TableName = keyof DeclaredTables & string;
export type Tables = { readonly [Name in TableName]: DeclaredTables[Name] };
export type Records = { [Name in TableName]: RowOf<Tables[Name]> };
