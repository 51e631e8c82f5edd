import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import type { Locale } from '@kladde/sync-protocol/phrase';
import type { Caller } from './caller';

/** Runs a job's internal operations in the name of a user, who need not be able to sign in any more. */
export function clerkFor(tenantId: string, userId: string, locale: Locale = 'en'): Caller {
  return {
    id: userId,
    tenantId,
    name: '',
    email: '',
    locale,
    rights: [],
    modules: [],
    signInId: null,
    deviceId: null,
  };
}

/** For what the server does on its own account. */
export function serverAsCaller(tenantId: string): Caller {
  return { ...clerkFor(tenantId, COMPANY_ID), name: 'Kladde' };
}
