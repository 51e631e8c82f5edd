import { reportBackupFailure } from './backup/operations';
import { fileOperations } from './files/operations';
import { mailingOperations } from './mail/operations';
import { afterRestoreOperations } from './numbers/after-restore';
import { erasePerson, repeatErasure } from './privacy/operations';
import { checkOperations } from './restore/checks';
import { companyOperations } from './settings/operations';

/** The operations that never run on a device. */
export const serverOperations = [
  ...companyOperations,
  ...afterRestoreOperations,
  ...checkOperations,
  ...fileOperations,
  ...mailingOperations,
  reportBackupFailure,
  erasePerson,
  repeatErasure,
];
