import { dayOf } from '@kladde/shared/base/language/zoned';
import { HOUR_MS } from '@kladde/shared/base/time-units';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import { dueDays } from '@kladde/shared/orders/maintenance/due-days';
import { notePlanFailure } from '@kladde/shared/orders/maintenance/failure';
import { createDueOrders, PLAN_SAVED } from '@kladde/shared/orders/maintenance/operations';
import type { MaintenancePlan } from '@kladde/shared/orders/templates/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { serverAsCaller, systemCallerFor } from '../../company/api/system-caller';
import { forAdministrators, type JobDefinition, type Schedule } from '../../company/jobs/definitions';
import { causeOf } from '../../company/jobs/failures';
import { runJobNow } from '../../company/jobs/run-job';
import { readRecords } from '../../company/read-records';
import type { Services } from '../../company/services';

/** A plan acts in its author's name and with rights of its own, so it goes on after they have left. */
const rights = ['orders.create', 'orders.plan', 'orders.readAll', 'customers.readAll'] as const;

function isDue({ clock }: Services, plan: MaintenancePlan, timeZone: string): boolean {
  return dueDays(plan, dayOf(clock.now().getTime(), timeZone)).days.length > 0;
}

export const orderForPlan: JobDefinition = {
  name: PLAN_SAVED,
  onFailure: {
    title: {
      de: 'Ein Wartungsplan kann seinen Auftrag nicht anlegen',
      en: 'A maintenance plan cannot create its order',
    },
    rights: ['orders.plan'],
    record: ({ id = '' }) => ({ id, path: `/maintenance/${id}` }),
  },
  // A job of an earlier release has no id. The schedule has looked at every plan since.
  async run(services, tenantId, { id }) {
    const found = await readRecords(services, tenantId, async (tx) => {
      const plan = id ? await tx.maintenancePlans.get(id) : undefined;
      const { timeZone } = await tx.companies.require(COMPANY_ID);
      return plan && { plan, timeZone, author: await tx.users.require(plan.createdBy) };
    });
    if (!found) return;
    const { plan, timeZone, author } = found;
    const note = async (failure: Phrase | null): Promise<unknown> =>
      failure?.en === plan.failure?.en ||
      services.runner.run(serverAsCaller(tenantId), notePlanFailure, { id: plan.id, failure });
    try {
      const caller = { ...systemCallerFor(tenantId, author.id, author.locale), name: author.name, rights };
      if (isDue(services, plan, timeZone))
        await services.runner.run(caller, createDueOrders, { id: plan.id });
    } catch (error) {
      await note(causeOf(error));
      throw error;
    }
    await note(null);
  },
};

export const maintenanceOrders: Schedule = {
  name: 'maintenancePlan.findDue',
  everyMs: HOUR_MS,
  firstRun: 'beforeListening',
  onFailure: forAdministrators({
    de: 'Die Wartungspläne ließen sich nicht prüfen',
    en: 'The maintenance plans could not be checked',
  }),
  async run(services) {
    const plans = await services.database.system
      .selectFrom('maintenancePlans as plans')
      .innerJoin('companies', 'companies.tenantId', 'plans.tenantId')
      .selectAll('plans')
      .select('companies.timeZone')
      .where('companies.id', '=', COMPANY_ID)
      .execute();
    for (const { tenantId, id } of plans.filter((plan) => isDue(services, plan, plan.timeZone)))
      await runJobNow(services, { name: PLAN_SAVED, tenantId, data: { id } });
  },
};
