import type { Generated, Selectable } from 'kysely';
import type { OfTenant } from '../../base/database/schema';

export interface SecondFactorSchema {
  secondFactors: OfTenant & {
    userId: string;
    secret: string;
    /** Null until a first code has shown that the app has the key. */
    enabledAt: string | null;
    /** The period of the last code that was accepted. */
    lastStep: Generated<number>;
    recoveryHashes: Generated<string[]>;
  };
}

export type SecondFactor = Selectable<SecondFactorSchema['secondFactors']>;
