import { randomUUID } from 'node:crypto';
import { modules, rights } from '@kladde/shared/base/rights';
import { setUpCompany } from '@kladde/shared/company/settings/operations';
import { deriveId } from '@kladde/sync-protocol/ids';
import { parse } from '@kladde/sync-protocol/validation';
import type * as v from 'valibot';
import type { Caller } from '../api/caller';
import type { Services } from '../services';
import { dropClosedLogins } from './demo-state';
import { type Credentials, requireFreeAddress, setPassword } from './passwords';

type NewCompany = v.InferInput<typeof setUpCompany.payload>;

export type NewTenant = Omit<NewCompany, 'administrator'> & {
  readonly administrator: Credentials & { readonly name: string };
};

/** Creates a business and its first administrator, who has no login yet, and gives that person as a caller. */
export async function setUpTenant(services: Services, tenantId: string, input: NewCompany): Promise<Caller> {
  const company = parse(setUpCompany.payload, input);
  const administrator: Caller = {
    ...company.administrator,
    id: deriveId('administrator', tenantId),
    tenantId,
    locale: company.locale,
    rights,
    modules,
    signInId: null,
    deviceId: null,
  };
  await services.database.system.insertInto('tenants').values({ id: tenantId }).execute();
  await services.runner.run(administrator, setUpCompany, company);
  return administrator;
}

/** Creates a business that its first administrator can sign in to, and gives that person as a caller. */
export async function createTenant(services: Services, tenant: NewTenant): Promise<Caller> {
  await requireFreeAddress(services, tenant.administrator.email);
  const administrator = await setUpTenant(services, randomUUID(), tenant);
  const { tenantId, id: userId, email } = administrator;
  await dropClosedLogins(services);
  // Last, so that nobody can sign in to a business that was left half made.
  await setPassword(services, { tenantId, userId, email, password: tenant.administrator.password });
  return administrator;
}
