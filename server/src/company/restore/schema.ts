import type { Person } from '@kladde/shared/company/privacy/preview';
import type { OfTenant } from '../../base/database/schema';

export interface Erasure extends Person {
  readonly erasedBy: string;
  readonly erasedAt: string;
}

export interface RestoreSchema {
  /** The erasures that the last restore undid. Each is made again whenever devices bring something back. */
  repeatedErasures: OfTenant & Erasure;
}
