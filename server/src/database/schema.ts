import type { Records, TableName } from '@kladde/shared/tables';
import type { Generated, Transaction } from 'kysely';
import type { BackupSchema } from '../backup/daily/schema';
import type { CatalogueSchema } from '../catalogue/schema';
import type { DemoState } from '../demo/demo-state';
import type { ImportSchema } from '../imports/schema';
import type { QuotaSchema } from '../quotas/schema';
import type { RestoreSchema } from '../restore/schema';
import type { SecondFactorSchema } from '../sign-in/schema';
import type { SyncSchema } from '../sync/schema';
import type { TokenSchema } from '../tokens/schema';
import type { WebhookSchema } from '../webhooks/schema';

/** Inside a tenant's transaction the database fills it in. */
export interface OfTenant {
  tenantId: Generated<string>;
}

type RecordSchema = { [Name in TableName]: Required<Records[Name]> & OfTenant };

interface PlatformSchema {
  tenants: {
    id: string;
    epoch: Generated<string>;
    seq: Generated<number>;
    mark: Generated<string>;
    secret: Generated<string>;
    hasWebhooks: Generated<boolean>;
    demo: DemoState | null;
    createdAt: Generated<string>;
  };
  logins: OfTenant & { userId: string; email: string; passwordHash: string };
  signIns: OfTenant & {
    id: Generated<string>;
    userId: string;
    tokenHash: string;
    deviceId: string | null;
    userAgent: string;
    createdAt: string;
    lastUsedAt: string;
  };
  passwordLinks: OfTenant & {
    tokenHash: string;
    userId: string;
    email: string;
    issuerId: string | null;
    expiresAt: string;
    /** Null until its e-mail has ended. */
    mail: string | null;
  };
  setupTokens: { tokenHash: string };
  rateCounters: { key: string; count: number; resetsAt: string };
}

export interface Schema
  extends RecordSchema,
    PlatformSchema,
    BackupSchema,
    CatalogueSchema,
    ImportSchema,
    RestoreSchema,
    QuotaSchema,
    SyncSchema,
    SecondFactorSchema,
    TokenSchema,
    WebhookSchema {}

export type Trx = Transaction<Schema>;
