import type { Records, TableName } from '@kladde/shared/base/tables';
import { fieldOf } from '@kladde/sync-protocol/table';
import { type RawBuilder, sql } from 'kysely';
import * as v from 'valibot';
import { listFields, matching, type Ordering, paginate, type Searched } from './pagination';
import { findVisible, listRoute, type ObjectSchema, type Resource, visible } from './resource';
import type { Route } from './route';

type Field<Name extends TableName> = keyof Records[Name] & string;
type TableResource<Name extends TableName> = Resource<Records[Name]> & { readonly table: Name };

/** A resource whose records are answered as they are stored, without the fields that the caller may not see. */
export function tableResource<Name extends TableName>(
  table: Name,
  item: ObjectSchema<NoInfer<Records[Name]>>,
  resource: Omit<Resource, 'item' | 'find'>,
): TableResource<Name> {
  return { ...resource, table, item, find: (view, id) => findVisible(view, table, id) };
}

interface TableList<Name extends TableName> {
  readonly summary: string;
  readonly order: Ordering<Records[Name]>;
  /** What `q` looks at. */
  readonly searched?: Searched;
  /** Optional parameters of the query, each for the field of its name. */
  readonly filters?: { readonly [_ in Field<Name>]?: v.GenericSchema };
  /** Values that every listed record has. */
  readonly only?: Partial<Records[Name]>;
  /** The fields that can hold a record's root, if that is not its id. */
  readonly rootFields?: readonly Field<Name>[];
}

/** The list of a table that is small enough to be searched in one statement. Any other needs `listRoute`. */
export function tableListRoute<Name extends TableName>(
  resource: Omit<TableResource<Name>, 'noun' | 'find'>,
  list: TableList<Name>,
): Route {
  const { table, item } = resource;
  const { summary, order, searched, filters = {}, only = {}, rootFields = ['id'] } = list;
  const parameters = Object.entries<v.GenericSchema>(filters).map(([field, schema]) => [
    field,
    v.optional(schema),
  ]);
  return listRoute({
    ...resource,
    summary,
    query: v.object({ ...listFields, ...(Object.fromEntries(parameters) as object) }),
    async page(view, query) {
      const given = Object.keys(filters).map((field) => [field, fieldOf(query, field)] as const);
      const values = [...Object.entries(only), ...given].filter(([, value]) => value !== undefined);
      const inSight: RawBuilder<boolean>[] = [];
      for (const field of rootFields)
        inSight.push(await view.sight.condition(table, field, fieldOf(query, field) as string | undefined));
      const found = view.trx
        .selectFrom(sql<Records[Name]>`${sql.table(table)}`.as<string>(table))
        .select(Object.keys(item.entries).map((field) => sql.ref(field).as(field)))
        .where(({ or }) => or(inSight))
        .where(({ and }) => and(values.map(([field, value]) => sql<boolean>`${sql.ref(field)} = ${value}`)))
        .where(matching(searched && query.q, searched ?? []))
        .$castTo<Records[Name]>();
      const page = await paginate(found, query, order);
      return { ...page, items: await visible(view, table, page.items) };
    },
  });
}
