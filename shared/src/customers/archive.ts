import type { Phrase } from '@kladde/sync-protocol/phrase';
import * as v from 'valibot';
import { defineOperation } from '../base/define-operation';
import { Id } from '../base/values';
import { requireCustomer, requireSite } from './access';
import type { Customer, Site } from './records';

const common = { right: 'customers.write', onStale: 'append', payload: v.object({ id: Id }) } as const;

function customerOperation(type: string, label: Phrase, patch: Partial<Customer>) {
  return defineOperation({
    ...common,
    type,
    label,
    subject: 'customers',
    async apply(tx, { id }, { actor }) {
      // What was meant for a duplicate must not hit the customer that it has been merged into.
      if ((await requireCustomer(tx, actor, id)).id === id) await tx.customers.update(id, patch);
    },
  });
}

function siteOperation(type: string, label: Phrase, patch: Partial<Site>) {
  return defineOperation({
    ...common,
    type,
    label,
    subject: 'sites',
    async apply(tx, { id }, { actor }) {
      await requireSite(tx, actor, id);
      await tx.sites.update(id, patch);
    },
  });
}

/** Archiving also ends the review of a provisional customer. */
export const archiveCustomer = customerOperation(
  'customer.archive',
  { de: 'Kunde archiviert', en: 'Customer archived' },
  { archived: true, provisional: false },
);

export const unarchiveCustomer = customerOperation(
  'customer.unarchive',
  { de: 'Kunde aus dem Archiv zurückgeholt', en: 'Customer restored from the archive' },
  { archived: false },
);

export const archiveSite = siteOperation(
  'site.archive',
  { de: 'Objekt archiviert', en: 'Site archived' },
  { archived: true },
);

export const unarchiveSite = siteOperation(
  'site.unarchive',
  { de: 'Objekt aus dem Archiv zurückgeholt', en: 'Site restored from the archive' },
  { archived: false },
);

export const archiveOperations = [archiveCustomer, unarchiveCustomer, archiveSite, unarchiveSite];
