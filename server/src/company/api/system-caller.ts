import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import type { Locale } from '@kladde/sync-protocol/phrase';
import type { Caller } from './caller';

/** A caller with no rights, for the server's internal operations in a user's name. The user need not be able to sign in. */
export function systemCallerFor(tenantId: string, userId: string, locale: Locale = 'en'): Caller {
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
  return { ...systemCallerFor(tenantId, COMPANY_ID), name: 'Kladde' };
}
