import { STORE_PDF_JOB } from '@kladde/shared/field/reports/approval';
import { pdfNameOf } from '@kladde/shared/field/reports/content';
import { fileReportPdf } from '@kladde/shared/field/reports/operations';
import { deriveId } from '@kladde/sync-protocol/ids';
import type { Job } from '@kladde/sync-protocol/operation';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { type SqlBool, sql } from 'kysely';
import { hourly } from '../../base/hourly';
import { sha256Of } from '../../base/storage/content-hash';
import { clerkFor } from '../../company/api/system-caller';
import { storeFile } from '../../company/files/store-file';
import { findUpload, isPresent, type StoredFile } from '../../company/files/uploads';
import type { Services } from '../../company/services';
import { loadPrintable, render } from './render';

const filesPending = {
  de: 'Ein Foto oder die Unterschrift ist noch nicht vom Gerät eingetroffen.',
  en: 'A photo or the signature has yet to arrive from the device.',
};

/** Stores a closed report's PDF for good, unless that is done or a file has yet to arrive. */
async function filePdf(services: Services, tenantId: string, reportId: string): Promise<void> {
  const printable = await loadPrintable(services, tenantId, reportId);
  const { report, snapshot, awaited } = printable;
  if (report.status === 'draft' || report.pdfClientId || awaited.length > 0) return;

  const bytes = await render(services, tenantId, printable);
  // The id follows from the bytes, so a job and a request that file at once do not get in each other's way.
  const clientId = deriveId('reportPdf', reportId, sha256Of(bytes));
  const clerk = clerkFor(tenantId, report.authorId, snapshot.locale);
  await storeFile(services, clerk, { clientId, kind: 'document', name: pdfNameOf(snapshot, report), bytes });
  await services.runner.run(clerk, fileReportPdf, { id: reportId, pdfClientId: clientId });
}

/** A closed report's PDF, which is filed now if need be. */
export async function filedPdf(services: Services, tenantId: string, reportId: string): Promise<StoredFile> {
  await filePdf(services, tenantId, reportId);
  const { report, awaited } = await loadPrintable(services, tenantId, reportId);
  const filed = report.pdfClientId ? await findUpload(services, tenantId, report.pdfClientId) : undefined;
  if (isPresent(filed)) return filed;
  throw new Refusal('blocked', filesPending, { reason: 'files_pending', clientIds: awaited });
}

export function fileClosedReport(services: Services, tenantId: string, data: Job['data']): Promise<void> {
  return filePdf(services, tenantId, String(data.reportId));
}

/** A picture that has arrived or was refused may be the last that a report was waiting for. */
export async function fileWaitingReports(
  services: Services,
  tenantId: string,
  data: Job['data'],
): Promise<void> {
  const clientId = String(data.clientId);
  const waiting = await services.database.forTenant(tenantId, (trx) =>
    trx
      .selectFrom('reports')
      .select('id')
      .where('status', '=', 'approved')
      .where('pdfClientId', 'is', null)
      .where(sql<SqlBool>`strpos(concat(signature_client_id, snapshot), ${clientId}) > 0`)
      .execute(),
  );
  for (const { id } of waiting) await filePdf(services, tenantId, id);
}

/** Files the reports that have waited long enough for a photo, in every business. */
export async function fileOverdueReports(services: Services): Promise<void> {
  const overdue = await services.database.system
    .selectFrom('reports')
    .select(['tenantId', 'id'])
    .where('status', '=', 'approved')
    .where('pdfClientId', 'is', null)
    .where('photosAwaitedUntil', '<=', services.clock.now().toISOString())
    .execute();
  for (const { tenantId, id } of overdue) {
    const job = { name: STORE_PDF_JOB, data: { reportId: id } };
    await services.database.forTenant(tenantId, (trx) => services.jobs.enqueue(trx, tenantId, [job]));
  }
}

/** Looks now and then every hour. Gives the function that stops it. */
export function watchOverdueReports(services: Services): () => Promise<void> {
  return hourly(
    () => fileOverdueReports(services),
    (error) => services.log.error({ err: error }, 'The reports are out of reach.'),
  ).stop;
}
