import { discardUnnamed } from '../files/discard';
import { forAdministrators, type JobDefinition } from '../jobs/definitions';

export const REMOVE_FILES_JOB = 'privacy.removeFiles';

export const removeFiles: JobDefinition = {
  name: REMOVE_FILES_JOB,
  onFailure: forAdministrators({
    de: 'Gelöschte Dateien ließen sich nicht vom Server entfernen',
    en: 'Deleted files could not be removed from the server',
  }),
  run: (services, tenantId, data) => discardUnnamed(services, tenantId, data.keys?.split(' ') ?? []),
};
