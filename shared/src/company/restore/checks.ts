import { deriveId } from '@kladde/sync-protocol/ids';
import * as v from 'valibot';
import { byTheServer, defineOperation } from '../../base/define-operation';
import { checkLabels, checkSteps, RestoreCheck } from './records';

export const openChecks = defineOperation({
  type: 'restoreCheck.open',
  label: { de: 'Prüfung nach der Wiederherstellung begonnen', en: 'Review after the restore begun' },
  ...byTheServer,
  subject: null,
  payload: v.object({}),
  async apply(tx) {
    for (const step of checkSteps) {
      const id = deriveId('restoreCheck', step);
      if (await tx.restoreChecks.get(id)) await tx.restoreChecks.update(id, { doneAt: null });
      else await tx.restoreChecks.create({ id, step, doneAt: null });
    }
  },
});

export const confirmCheck = defineOperation({
  type: 'restoreCheck.confirm',
  label: { de: 'Nach der Wiederherstellung geprüft', en: 'Reviewed after the restore' },
  right: 'sync.manage',
  reach: 'internal',
  onStale: 'append',
  subject: null,
  payload: v.pick(RestoreCheck, ['step']),
  fieldLabels: checkLabels,
  async apply(tx, { step }, { now }) {
    const check = await tx.restoreChecks.get(deriveId('restoreCheck', step));
    if (check?.doneAt === null) await tx.restoreChecks.update(check.id, { doneAt: now });
  },
});

export const checkOperations = [openChecks, confirmCheck];
