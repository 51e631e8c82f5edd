import type { Records, TableName } from '@kladde/shared/base/tables';
import type { Generated, Transaction } from 'kysely';
import type { CatalogueSchema } from '../../catalogue/schema';
import type { BackupSchema } from '../../company/backup/daily/schema';
import type { DemoState } from '../../company/people/demo-state';
import type { QuotaSchema } from '../../company/quotas/schema';
import type { RestoreSchema } from '../../company/restore/schema';
import type { SecondFactorSchema } from '../../company/sign-in/schema';
import type { SyncSchema } from '../../company/sync/schema';
import type { TokenSchema } from '../../company/tokens/schema';
import type { WebhookSchema } from '../../company/webhooks/schema';
import type { ImportSchema } from '../../imports/schema';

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
