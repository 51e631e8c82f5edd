import type { ApiToken } from '@kladde/shared/company/tokens/records';
import type { OfTenant } from '../../base/database/schema';

export interface TokenSchema {
  apiTokens: OfTenant & ApiToken & { userId: string; tokenHash: string };
}
