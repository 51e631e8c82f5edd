import type { Operation } from '../base/define-operation';
import { fileOperations } from './files/operations';
import { jobFailureOperations } from './notifications/job-failures';
import { afterRestoreOperations } from './numbers/after-restore';
import { loadErasure } from './privacy/declared';
import { erasePerson, repeatErasure } from './privacy/operations';
import { checkOperations } from './restore/checks';
import { companyOperations } from './settings/operations';

/** The operations that never run on a device. */
export async function loadOperations(): Promise<Operation[]> {
  await loadErasure();
  return [
    ...companyOperations,
    ...afterRestoreOperations,
    ...checkOperations,
    ...fileOperations,
    ...jobFailureOperations,
    erasePerson,
    repeatErasure,
  ];
}
