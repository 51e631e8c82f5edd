import * as v from 'valibot';
import { defineOperation } from '../../base/define-operation';
import { notify } from '../notifications/notify';
import { COMPANY_ID } from '../settings/records';

/** Whoever has it sees the state of the backups, and is told of a failure. */
export const BACKUP_RIGHT = 'settings.manage';

export const reportBackupFailure = defineOperation({
  type: 'notification.backupFailed',
  label: { de: 'Fehlgeschlagene Sicherung gemeldet', en: 'Failed backup reported' },
  right: 'authenticated',
  reach: 'internal',
  onStale: 'append',
  subject: null,
  payload: v.object({}),
  apply: (tx, _, context) => notify(tx, context, BACKUP_RIGHT, 'backupFailed', COMPANY_ID),
});
