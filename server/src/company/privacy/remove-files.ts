import type { Job } from '@kladde/sync-protocol/operation';
import { discardUnnamed } from '../files/discard';
import type { Services } from '../services';

export const REMOVE_FILES_JOB = 'privacy.removeFiles';

export function removeFiles(services: Services, tenantId: string, data: Job['data']): Promise<void> {
  return discardUnnamed(services, tenantId, data.keys?.split(' ') ?? []);
}
