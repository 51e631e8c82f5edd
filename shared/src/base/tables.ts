import type { RowOf } from '@kladde/sync-protocol/table';

/** Each area extends this with its own tables. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be extended from another module.
export interface DeclaredTables {}

export type TableName = keyof DeclaredTables;
export type Tables = { readonly [Name in TableName]: DeclaredTables[Name] };
export type Records = { [Name in TableName]: RowOf<Tables[Name]> };
