import { Day, Id } from '@kladde/shared/base/values';
import type { BillingItem, InvoiceItem } from '@kladde/shared/billing/answers';
import { todayOf } from '@kladde/shared/billing/invoices/documents';
import { BillingRecord, billingKinds, billingStatuses, Invoice } from '@kladde/shared/billing/records';
import { type RawBuilder, type SqlBool, sql } from 'kysely';
import * as v from 'valibot';
import { listFields, matching, paginate, paginateSearch } from '../company/api/pagination';
import { columnsOf, listRoute } from '../company/api/resource';
import { PreloadGroups } from '../company/operations/preload-groups';
import { billing, billingItemOf, invoiceItemOf, invoices, readerIn } from './resources';

const filters = {
  ...listFields,
  workOrderId: v.optional(Id),
  customerId: v.optional(Id),
  overdue: v.optional(v.picklist(['true', 'false'])),
};

/** `overdueCents` above 0, as a condition on `invoices`, so that a list can be paged. */
function isOverdue(today: string): RawBuilder<SqlBool> {
  return sql`(invoices.status = 'issued' and settled_by_id is null and coalesce(due_on < ${today}, false)
    and due_cents - credited_cents - paid_cents - cash_discount_cents
      > case when retained_until < ${today} then 0 else retained_cents end)`;
}

/** An invoice keeps the customer that it was issued to, who may since have been merged into this one. */
function accountsOf(customerId: string): RawBuilder<string> {
  return sql`(
    with recursive accounts (id) as (
      select ${customerId}::uuid
      union select c.id from customers c join accounts on c.merged_into_id = accounts.id
    ) select id from accounts
  )`;
}

const orderWords = sql`coalesce(
  (
    select concat_ws(' ', o.number, o.title, o.reference, c.name, o.invoice_recipient->>'name')
    from work_orders o join customers c on c.id = o.customer_id where o.id = work_order_id
  ),
  (select name from customers where id = billing_records.customer_id)
)`;

/** Every number that an invoice has had, and those of its credit notes and its cancellation. */
function numbersOf(invoiceId: string): RawBuilder<unknown> {
  return sql`(select string_agg(d.number, ' ') from invoice_documents d where d.invoice_id = ${sql.ref(invoiceId)})`;
}

export const listBilling = listRoute({
  ...billing,
  summary: 'List billing records, the oldest first',
  query: v.object({
    ...filters,
    status: v.optional(v.picklist(billingStatuses)),
    kind: v.optional(v.picklist(billingKinds)),
  }),
  async page(view, query) {
    const { trx } = view;
    const tx = readerIn(view);
    let found = trx.selectFrom('billingRecords').select(columnsOf(BillingRecord));
    for (const field of ['status', 'kind', 'workOrderId'] as const) {
      const value = query[field];
      if (value) found = found.where(field, '=', value);
    }
    if (query.customerId) {
      found = found.where(sql<SqlBool>`(
        work_order_id in (
          select id from work_orders
          where ${query.customerId}::uuid in (customer_id, (invoice_recipient->>'customerId')::uuid)
        ) or (invoice_id is null and customer_id in ${accountsOf(query.customerId)})
        or invoice_id in (select id from invoices where customer_id in ${accountsOf(query.customerId)})
      )`);
    }
    if (query.overdue) {
      const late = sql`select from invoices where invoices.id = invoice_id and ${isOverdue(await todayOf(tx, view))}`;
      found = found.where(sql<SqlBool>`exists (${late}) = ${query.overdue === 'true'}`);
    }
    const page = await paginateSearch(view, found, query, {
      field: 'openedAt',
      kind: 'instant',
      searched: ['title', numbersOf('billing_records.invoice_id'), orderWords],
    });
    const items: BillingItem[] = [];
    for (const record of page.items) items.push(await billingItemOf(tx, view, record));
    return { ...page, items };
  },
});

export const listInvoices = listRoute({
  ...invoices,
  summary: 'List invoices, the newest first',
  query: v.object({ ...filters, from: v.optional(Day), to: v.optional(Day) }),
  async page(view, query) {
    const groups = new PreloadGroups();
    const tx = readerIn(view, groups);
    let found = view.trx
      .selectFrom('invoices')
      .select(columnsOf(Invoice))
      .where(matching(query.q, [numbersOf('invoices.id'), 'recipientName']));
    if (query.customerId) found = found.where('customerId', 'in', accountsOf(query.customerId));
    if (query.workOrderId)
      found = found.where(sql<SqlBool>`${query.workOrderId}::uuid = any(work_order_ids)`);
    if (query.from) found = found.where('issuedOn', '>=', query.from);
    if (query.to) found = found.where('issuedOn', '<=', query.to);
    if (query.overdue) {
      found = found.where(sql<SqlBool>`${isOverdue(await todayOf(tx, view))} = ${query.overdue === 'true'}`);
    }
    const page = await paginate(found, query, { field: 'issuedOn', kind: 'day', descending: true });
    groups.addList(page.items.map(({ id }) => id));
    const items: InvoiceItem[] = [];
    for (const invoice of page.items) items.push(await invoiceItemOf(tx, view, invoice));
    return { ...page, items };
  },
});
