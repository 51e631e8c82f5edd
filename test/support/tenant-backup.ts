import type { Services } from '@kladde/server/company/services';
import { sql } from 'kysely';

const together = (statements: string[]): string =>
  `with ${statements.map((statement, index) => `s${index} as (${statement})`)} select`;

/** Copies one tenant's rows, and gives the function that puts them back behind the server's back. */
export async function backUpTenant({ database }: Services, tenantId: string): Promise<() => Promise<void>> {
  const system = database.system.withoutPlugins();
  const query = async (text: string) => (await sql.raw<Record<string, string>>(text).execute(system)).rows;
  const tables = await query(`select table_name::text as name from information_schema.columns
    where table_schema = current_schema() and column_name = 'tenant_id'`);
  const own = `tenant_id = '${tenantId}'`;
  const copies = tables.map(
    ({ name }) => `('${name}', (select json_agg(t)::text from ${name} t where ${own}))`,
  );
  const rows = await query(
    `select * from (values ${copies}) as copies (name, content) where content is not null`,
  );
  const [{ epoch, seq, mark }] = await query(`select epoch, seq, mark from tenants where id = '${tenantId}'`);
  const statements = [
    together(tables.map(({ name }) => `delete from ${name} where ${own}`)),
    together(
      rows.map(
        ({ name, content }) =>
          `insert into ${name} select * from json_populate_recordset(null::${name}, $j$${content}$j$)`,
      ),
    ),
    `update tenants set epoch = '${epoch}', seq = ${seq}, mark = '${mark}' where id = '${tenantId}'`,
  ];
  return async () => {
    for (const statement of statements) await query(statement);
  };
}
