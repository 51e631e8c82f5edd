import { keyOf, type Row } from '@kladde/sync-protocol/table';
import * as v from 'valibot';
import { tableNamed, tables } from '../../base/area';
import type { Contribution } from '../../base/extension-point';
import type { Module } from '../../base/rights';
import type { TableName } from '../../base/tables';
import { Id, oneOfDeclared } from '../../base/values';

/** Filled when the areas are installed, in the order of the tables. */
export const resultTypes: string[] = [];

export const SearchResult = v.object({
  type: oneOfDeclared(resultTypes),
  id: Id,
  title: v.string(),
  subtitle: v.string(),
});
export type SearchResult = v.InferOutput<typeof SearchResult>;

type Texts = readonly (string | null | undefined)[];

/** What one row adds to the search. It quotes no other row, so a change never reaches further than its own. */
export interface Findable {
  readonly title: string;
  readonly number?: string | null;
  /** Searched, and shown under the title. */
  readonly shown?: Texts;
  /** Searched only. */
  readonly unshown?: Texts;
  readonly phones?: Texts;
  /** The keys of the rows whose words find this one too, as a customer's name finds their orders. */
  readonly parents?: readonly [string, string?];
  /** The key of the row that is found in this one's place, as a contact's name finds the customer. It may be part of another. */
  readonly partOf?: string;
  /** Of equally good results, the newest comes first. */
  readonly createdAt?: string;
}

interface Search<R> {
  /** What a result is called in `GET /search`. Absent for rows that are only part of a result. */
  readonly type?: string;
  /** Nothing is found while this module is switched off. */
  readonly module?: Module;
  /** Null for a row that is not to be found. */
  read(row: R): Findable | null;
}

declare module '../../base/define-table' {
  interface DeclaredTable<R extends Row, Index extends string> {
    readonly search?: Search<R>;
  }
}

/** For `parents` and `partOf`. */
export function searchKey(table: string, id: string): string {
  return keyOf({ table, id });
}

/** All that the header and `GET /search` look through. */
export function searchedTables(): TableName[] {
  return Object.keys(tables).filter((table): table is TableName => !!tableNamed(table)?.search);
}

export function isSearched(table: string, hasModule: (module: Module) => boolean): boolean {
  const module = tableNamed(table)?.search?.module;
  return !module || hasModule(module);
}

export const collectResultTypes: Contribution = {
  install: () => void resultTypes.push(...Object.values(tables).flatMap(({ search }) => search?.type ?? [])),
};
