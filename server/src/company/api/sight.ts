import { targetOf } from '@kladde/shared/base/references/lookup';
import type { Actor } from '@kladde/shared/base/rights';
import { Id } from '@kladde/shared/base/values';
import { type TableAccess, tableAccessOf } from '@kladde/shared/company/sync/table-access';
import { entryOf } from '@kladde/sync-protocol/maps';
import type { Row } from '@kladde/sync-protocol/table';
import { type RawBuilder, sql } from 'kysely';
import * as v from 'valibot';
import type { Trx } from '../../base/database/schema';
import { type RootFilter, type Scope, scopeOf } from '../sync/scope';
import { covers, inScope, rootOf, visibleRow } from '../sync/visibility';

/**
 * What a user may read online. Their scope has a root for every order that they ever worked on, so a request
 * reads only the part of it that it asks about.
 */
export class Sight {
  readonly access: TableAccess;
  readonly #read: (only?: RootFilter) => Promise<Scope>;
  readonly #byTable = new Map<string | undefined, Promise<Scope>>();
  readonly #isOwn = new Map<string, boolean>();

  constructor(trx: Trx, actor: Actor, now: Date) {
    this.access = tableAccessOf(actor);
    this.#read = async (only) => {
      const scope = await scopeOf(trx, actor, now, { whole: true, only });
      for (const root of only?.ids ?? []) this.#isOwn.set(root, false);
      for (const root of scope.roots) this.#isOwn.set(root, true);
      return scope;
    };
  }

  /** The scope with all its roots, or at least with those that are ids of this table. */
  scope(table?: string): Promise<Scope> {
    return entryOf(this.#byTable, table, () => this.#read({ table }));
  }

  /** A scope that is right about this table's rows under these roots, and about no others. */
  async scopeOver(table: string, roots: readonly (string | undefined)[]): Promise<Scope> {
    const asked = this.access.partial.includes(table) ? [...new Set(roots)].filter((id) => v.is(Id, id)) : [];
    const ids = asked.filter((id) => !this.#isOwn.has(id));
    if (ids.length > 0) await this.#read({ ids });
    return { ...this.access, roots: asked.filter((id) => this.#isOwn.get(id)), cutoff: null };
  }

  /** Those of the items whose root has this table's rows in sight. */
  async among<Item>(table: string, items: readonly Item[], rootIn: (item: Item) => string): Promise<Item[]> {
    const scope = await this.scopeOver(table, items.map(rootIn));
    return items.filter((item) => covers(scope, table, rootIn(item)));
  }

  /** Those of the rows that are in sight, without the hidden fields. */
  async rows<R extends Row>(table: string, rows: readonly R[]): Promise<R[]> {
    const roots = rows.map((row) => rootOf(table, row));
    const scope = await this.scopeOver(table, roots);
    return rows.flatMap((row) => visibleRow(scope, table, row) ?? []);
  }

  /** The condition for a query on one table, whose rows name their root in this field. It may be narrowed to one `root`. */
  async condition(table: string, field: string, root?: string): Promise<RawBuilder<boolean>> {
    if (!root && this.access.partial.includes(table))
      return inScope(await this.scope(field === 'id' ? table : targetOf(table, field)), table, field);
    return sql`${sql.lit(covers(await this.scopeOver(table, [root]), table, root))}`;
  }
}
