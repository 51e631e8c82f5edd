import { HOUR_MS } from '@kladde/shared/base/time-units';
import { FILE_RECEIVED, FILE_REFUSED } from '@kladde/shared/company/files/operations';
import { STORE_PDF_JOB } from '@kladde/shared/field/reports/approval';
import { pdfNameOf } from '@kladde/shared/field/reports/content';
import { fileReportPdf } from '@kladde/shared/field/reports/operations';
import { deriveId } from '@kladde/sync-protocol/ids';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { type Expression, type SqlBool, sql } from 'kysely';
import { sha256Of } from '../../base/storage/content-hash';
import { systemCallerFor } from '../../company/api/system-caller';
import { fileOnce } from '../../company/files/file-once';
import { storeFile } from '../../company/files/store-file';
import { findUpload, isPresent, type StoredFile } from '../../company/files/uploads';
import { forAdministrators, type JobDefinition, type Schedule } from '../../company/jobs/definitions';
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

  await fileOnce(services, tenantId, reportId, async () => {
    const bytes = await render(services, tenantId, printable);
    // The id follows from the bytes, so two server processes that file at once do not get in each other's way.
    const clientId = deriveId('reportPdf', reportId, sha256Of(bytes));
    const author = systemCallerFor(tenantId, report.authorId, snapshot.locale);
    await storeFile(services, author, {
      clientId,
      kind: 'document',
      name: pdfNameOf(snapshot, report),
      bytes,
    });
    await services.runner.run(author, fileReportPdf, { id: reportId, pdfClientId: clientId });
  });
}

/** A closed report's PDF, which is filed now if need be. */
export async function filedPdf(services: Services, tenantId: string, reportId: string): Promise<StoredFile> {
  await filePdf(services, tenantId, reportId);
  const { report, awaited } = await loadPrintable(services, tenantId, reportId);
  const filed = report.pdfClientId ? await findUpload(services, tenantId, report.pdfClientId) : undefined;
  if (isPresent(filed)) return filed;
  throw new Refusal('blocked', filesPending, { reason: 'files_pending', clientIds: awaited });
}

const fileClosedReport: JobDefinition = {
  name: STORE_PDF_JOB,
  onFailure: {
    title: { de: 'Das PDF eines Berichts ließ sich nicht ablegen', en: "A report's PDF could not be filed" },
    rights: ['reports.write', 'orders.readAll'],
    record: ({ reportId = '' }) => ({ id: reportId, path: `/reports/${reportId}` }),
  },
  run: (services, tenantId, { reportId = '' }) => filePdf(services, tenantId, reportId),
};

const searchFailed = forAdministrators({
  de: 'Berichte, die auf ihr PDF warten, ließen sich nicht suchen',
  en: 'The reports that wait for their PDF could not be looked up',
});

/** Starts a job for each report that is closed, has no PDF yet and meets the condition. */
async function fileReportsWhere({ database, jobs }: Services, condition: Expression<SqlBool>): Promise<void> {
  const reports = await database.system
    .selectFrom('reports')
    .select(['tenantId', 'id'])
    .where('status', '=', 'approved')
    .where('pdfClientId', 'is', null)
    .where(condition)
    .execute();
  await jobs.enqueueAll(
    reports.map(({ tenantId, id }) => ({ name: STORE_PDF_JOB, tenantId, data: { reportId: id } })),
  );
}

/** A picture that has arrived or was refused may be the last that a report was waiting for. */
const fileWaitingReports = [FILE_RECEIVED, FILE_REFUSED].map(
  (name): JobDefinition => ({
    name,
    onFailure: searchFailed,
    run: (services, tenantId, { clientId }) =>
      fileReportsWhere(
        services,
        sql`tenant_id = ${tenantId} and strpos(concat(signature_client_id, snapshot), ${clientId}::text) > 0`,
      ),
  }),
);

export const reportJobs = [fileClosedReport, ...fileWaitingReports];

/** Files the reports that have waited long enough for a photo. */
export const overdueReports: Schedule = {
  name: 'report.findOverdue',
  everyMs: HOUR_MS,
  onFailure: searchFailed,
  run: (services) =>
    fileReportsWhere(services, sql`photos_awaited_until <= ${services.clock.now().toISOString()}`),
};
