import { randomUUID } from 'node:crypto';
import { createTenant } from '@kladde/server/company/people/create-tenant';
import { setPassword } from '@kladde/server/company/people/passwords';
import { createUser } from '@kladde/shared/company/people/operations';
import { type Preset, presetRoleId } from '@kladde/shared/company/people/role-presets';
import type { Locale } from '@kladde/sync-protocol/phrase';
import { type ApiClient, signIn } from './client';
import type { TestServer } from './server';

const PASSWORD = 'a-test-password';

export interface Business {
  readonly tenantId: string;
  readonly admin: ApiClient;
  readonly office: ApiClient;
  readonly tech: ApiClient;
  readonly tech2: ApiClient;
}

/** A new tenant with four signed-in users, who speak English unless a locale is given. */
export async function createBusiness(
  { url, services }: TestServer,
  locale: Locale = 'en',
): Promise<Business> {
  const domain = `${randomUUID().slice(0, 8)}.test`;
  const administrator = await createTenant(services, {
    name: 'Brandt Haustechnik GmbH',
    locale,
    address: { street: 'Werkstraße 4', postalCode: '34117', city: 'Kassel' },
    administrator: { name: 'Anke Brandt', email: `admin@${domain}`, password: PASSWORD },
  });
  const { tenantId } = administrator;

  async function add(mailbox: string, name: string, preset: Preset): Promise<ApiClient> {
    const [id, email] = [randomUUID(), `${mailbox}@${domain}`];
    await services.runner.run(administrator, createUser, { id, name, email, roleId: presetRoleId(preset) });
    await setPassword(services, { tenantId, userId: id, email, password: PASSWORD });
    return signIn(url, email, PASSWORD);
  }

  return {
    tenantId,
    admin: await signIn(url, administrator.email, PASSWORD),
    office: await add('office', 'Olga Petersen', 'office'),
    tech: await add('tech', 'Timo Şahin', 'technician'),
    tech2: await add('tech2', 'Tanja Wolf', 'technician'),
  };
}
