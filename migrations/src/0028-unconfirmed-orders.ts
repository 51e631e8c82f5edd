import { type Kysely, sql } from 'kysely';

/** An order that somebody made for themselves, without seeing every customer, now waits for the office. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`alter table work_orders add column unconfirmed_place jsonb, add column departures jsonb`.execute(
    db,
  );
  await sql`
    update work_orders as own set unconfirmed_place = jsonb_build_object(
      'customer', (
        select jsonb_build_object('name', name, 'number', number, 'address', address)
        from customers where tenant_id = own.tenant_id and id = own.customer_id
      ),
      'site', (
        select jsonb_build_object('name', name, 'address', address, 'unit', (
          select name from units where tenant_id = own.tenant_id and id = own.unit_id
        ))
        from sites where tenant_id = own.tenant_id and id = own.site_id
      )
    )
    from users join roles on roles.tenant_id = users.tenant_id and roles.id = users.role_id
    where users.tenant_id = own.tenant_id and users.id = own.created_by and own.created_by = any(own.assignee_ids)
      and roles.preset is distinct from 'administrator'
      and not roles.rights && array['customers.readAll', 'orders.readAll']
  `.execute(db);
}
