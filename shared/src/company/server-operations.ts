import { fileOperations } from './files/operations';
import { jobFailureOperations } from './notifications/job-failures';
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
  ...jobFailureOperations,
  erasePerson,
  repeatErasure,
];
