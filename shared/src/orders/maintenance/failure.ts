import * as v from 'valibot';
import { byTheServer, defineOperation } from '../../base/define-operation';
import { Id } from '../../base/values';
import { MaintenancePlan } from '../templates/records';

export const notePlanFailure = defineOperation({
  type: 'maintenancePlan.noteFailure',
  label: { de: 'Zustand des Wartungsplans vermerkt', en: 'State of the maintenance plan noted' },
  ...byTheServer,
  subject: 'maintenancePlans',
  payload: v.object({ id: Id, failure: MaintenancePlan.entries.failure }),
  async apply(tx, { id, failure }) {
    await tx.maintenancePlans.derive(id, { failure });
  },
});
