import { dayOf } from '@kladde/shared/base/language/zoned';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import { dueDays } from '@kladde/shared/orders/maintenance/due-days';
import { createDueOrders } from '@kladde/shared/orders/maintenance/operations';
import { hourly } from '../../base/hourly';
import type { Caller } from '../../company/api/caller';
import type { Services } from '../../company/services';

/** A plan acts in its author's name and with rights of its own, so it goes on after they have left. */
const authority: Omit<Caller, 'id' | 'tenantId' | 'name' | 'locale'> = {
  rights: ['orders.create', 'orders.plan', 'orders.readAll', 'customers.readAll'],
  modules: [],
  email: '',
  signInId: null,
  deviceId: null,
};

/** For one business, or for all. A plan that fails holds up no other, and is tried again on the next round. */
export async function createMaintenanceOrders(
  { database, runner, clock, log }: Services,
  onlyTenantId?: string,
): Promise<void> {
  let query = database.system
    .selectFrom('maintenancePlans as plans')
    .innerJoin('companies', 'companies.tenantId', 'plans.tenantId')
    .innerJoin('users', (join) =>
      join.onRef('users.tenantId', '=', 'plans.tenantId').onRef('users.id', '=', 'plans.createdBy'),
    )
    .selectAll('plans')
    .select(['companies.timeZone', 'users.name', 'users.locale'])
    .where('companies.id', '=', COMPANY_ID);
  if (onlyTenantId) query = query.where('plans.tenantId', '=', onlyTenantId);

  for (const plan of await query.execute()) {
    const { id, tenantId, createdBy, name, locale, timeZone } = plan;
    if (dueDays(plan, dayOf(clock.now().getTime(), timeZone)).days.length === 0) continue;
    await runner
      .run({ ...authority, id: createdBy, tenantId, name, locale }, createDueOrders, { id })
      .catch((error) => log.error({ err: error, tenantId, id }, 'A maintenance order could not be created.'));
  }
}

/** Looks now and then every hour. Gives the function that stops it. */
export async function watchMaintenance(services: Services): Promise<() => Promise<void>> {
  const { first, stop } = hourly(
    () => createMaintenanceOrders(services),
    (error) => services.log.error({ err: error }, 'The maintenance plans are out of reach.'),
  );
  await first;
  return stop;
}
