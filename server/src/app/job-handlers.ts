import { FILE_INVOICE_JOB } from '@kladde/shared/billing/invoices/documents';
import { SWEEP_LISTS_JOB } from '@kladde/shared/catalogue/suppliers';
import { FILE_RECEIVED, FILE_REFUSED } from '@kladde/shared/company/files/operations';
import { STORE_PDF_JOB } from '@kladde/shared/field/reports/approval';
import { TRANSCRIBE_JOB } from '@kladde/shared/field/voice-notes/operations';
import { READ_IMPORT_JOB } from '@kladde/shared/imports/operations';
import { PLAN_SAVED } from '@kladde/shared/orders/maintenance/operations';
import type { Job } from '@kladde/sync-protocol/operation';
import type { QueuedJob } from '../base/jobs/workers';
import { fileIssuedDocument } from '../billing/filing';
import { BUILD_LIST_JOB, buildList } from '../catalogue/build-list';
import { sweepLists } from '../catalogue/sweep-lists';
import { makeVariants } from '../company/files/variants';
import { REMOVE_FILES_JOB, removeFiles } from '../company/privacy/remove-files';
import type { Services } from '../company/services';
import { fileClosedReport, fileWaitingReports } from '../field/reports/filing';
import { transcribeVoiceNotes } from '../field/voice-notes/transcription';
import { readImport } from '../imports/read-job';
import { createMaintenanceOrders } from '../orders/maintenance/due-orders';

/** It runs at least once, and again after a failure or a crash, so a second run must do no harm. */
export type JobHandler = (services: Services, tenantId: string, data: Job['data']) => Promise<void>;

/** What each job does, in this order. */
const handlers: Readonly<Record<string, readonly JobHandler[]>> = {
  [FILE_RECEIVED]: [makeVariants, fileWaitingReports],
  [FILE_REFUSED]: [fileWaitingReports],
  [TRANSCRIBE_JOB]: [transcribeVoiceNotes],
  [READ_IMPORT_JOB]: [readImport],
  [PLAN_SAVED]: [createMaintenanceOrders],
  [BUILD_LIST_JOB]: [buildList, sweepLists],
  [REMOVE_FILES_JOB]: [removeFiles],
  [SWEEP_LISTS_JOB]: [sweepLists],
  [FILE_INVOICE_JOB]: [fileIssuedDocument],
  [STORE_PDF_JOB]: [fileClosedReport],
};

export async function runJob(services: Services, { name, tenantId, data }: QueuedJob): Promise<void> {
  const steps = handlers[name];
  if (!steps) throw new Error(`The job ${name} has no handler.`);
  for (const handle of steps) await handle(services, tenantId, data);
}
