import { keyOf, type Row } from '@kladde/sync-protocol/table';
import * as v from 'valibot';
import { formatAddress } from '../../base/language/format';
import type { Module } from '../../base/rights';
import type { Records, TableName } from '../../base/tables';
import { Id } from '../../base/values';
import { equipmentName } from '../../customers/equipment/service';

export const resultTypes = ['customer', 'site', 'workOrder', 'invoice'] as const;
export type ResultType = (typeof resultTypes)[number];

export const SearchResult = v.object({
  type: v.picklist(resultTypes),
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
  readonly parents?: readonly [string] | readonly [string, string];
  /** The key of the row that is found in this one's place, as a contact's name finds the customer. */
  readonly partOf?: string;
  /** Of equally good results, the newest comes first. */
  readonly createdAt?: string;
}

export interface Source {
  readonly table: TableName;
  /** Absent for rows that are only part of a result. */
  readonly type?: ResultType;
  /** Undefined for a row that is not to be found. */
  read(row: Row): Findable | undefined;
}

function source<Name extends TableName>(
  table: Name,
  type: ResultType | undefined,
  read: (row: Records[Name]) => Findable | undefined,
): Source {
  return { table, type, read: (row) => read(row as Records[Name]) };
}

function key(table: TableName, id: string): string {
  return keyOf({ table, id });
}

/** Nothing is found in a module that is switched off. */
export function isSearched(table: TableName, hasModule: (module: Module) => boolean): boolean {
  return table !== 'invoices' || hasModule('billing');
}

/** All that the header and `GET /search` look through. */
export const sources: readonly Source[] = [
  source('customers', 'customer', (customer) =>
    customer.mergedIntoId
      ? undefined
      : {
          title: customer.name,
          number: customer.number,
          shown: [formatAddress(customer.address)],
          unshown: [customer.email, customer.debtorNumber],
          phones: [customer.phone],
          createdAt: customer.createdAt,
        },
  ),
  source('contacts', undefined, (contact) => ({
    title: contact.name,
    unshown: [contact.email],
    phones: [contact.phone],
    partOf: key('customers', contact.customerId),
  })),
  source('sites', 'site', (site) => ({
    title: site.name,
    shown: [formatAddress(site.address)],
    unshown: [site.onSiteContact?.name],
    phones: [site.onSiteContact?.phone],
    parents: [key('customers', site.customerId)],
    createdAt: site.createdAt,
  })),
  source('units', undefined, ({ name, occupant, siteId }) =>
    occupant
      ? { title: `${occupant.name} (${name})`, phones: [occupant.phone], partOf: key('sites', siteId) }
      : undefined,
  ),
  source('equipment', undefined, (piece) =>
    piece.retired
      ? undefined
      : { title: equipmentName(piece), unshown: [piece.serialNumber], partOf: key('sites', piece.siteId) },
  ),
  source('workOrders', 'workOrder', (order) => ({
    title: order.title,
    number: order.number,
    shown: [order.reference],
    unshown: [order.onSiteContact?.name],
    phones: [order.onSiteContact?.phone],
    parents: order.siteId
      ? [key('customers', order.customerId), key('sites', order.siteId)]
      : [key('customers', order.customerId)],
    createdAt: order.createdAt,
  })),
  source('invoices', 'invoice', ({ number, recipientName, issuedOn }) => ({
    title: number,
    shown: [recipientName],
    unshown: [number.replace(/\D/g, '')],
    createdAt: issuedOn,
  })),
  // The number that an invoice had before a correction, and that of its cancellation.
  source('invoiceDocuments', undefined, ({ number, invoiceId }) => ({
    title: number,
    partOf: key('invoices', invoiceId),
  })),
];
