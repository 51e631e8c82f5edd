import type { Records, TableName } from '@kladde/shared/base/tables';
import type { Generated, Transaction } from 'kysely';

/** Inside a tenant's transaction the database fills it in. */
export interface OfTenant {
  tenantId: Generated<string>;
}

type RecordSchema = { [Name in TableName]: Required<Records[Name]> & OfTenant };

/** Each area extends this with the tables that hold no records of the sync engine. */
export interface Schema extends RecordSchema {}

export type Trx = Transaction<Schema>;
