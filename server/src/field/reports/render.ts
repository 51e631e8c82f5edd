import type { Attachment } from '@kladde/shared/company/files/records';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import { filesOf, logoOf, photosToCome, pictureEdge } from '@kladde/shared/field/reports/files';
import type { Report } from '@kladde/shared/field/reports/records';
import { buildSnapshot } from '@kladde/shared/field/reports/snapshot';
import type { Snapshot } from '@kladde/shared/field/reports/snapshot-schema';
import { defineLayout } from '../../base/pdf/layout';
import { scaledJpeg } from '../../base/pictures/pictures';
import { variantOf } from '../../company/files/variants';
import { readRecords } from '../../company/read-records';
import type { Services } from '../../company/services';
import type { printReport } from './print-report';

export const reportLayout = defineLayout<typeof printReport>(
  new URL('./print-report.ts', import.meta.url),
  'printReport',
);

const JPEG = 'image/jpeg';

/** A report with all that its PDF is made from. */
export interface Printable {
  readonly report: Report;
  readonly snapshot: Snapshot;
  readonly files: readonly Attachment[];
  /** The `clientId`s of the pictures that have yet to arrive. */
  readonly awaited: readonly string[];
}

export function loadPrintable(services: Services, tenantId: string, reportId: string): Promise<Printable> {
  return readRecords(services, tenantId, async (tx) => {
    const report = await tx.reports.require(reportId);
    const now = services.clock.now().toISOString();
    const snapshot = report.snapshot ?? (await buildSnapshot(tx, report, now));
    const ofOrder = await tx.attachments.list('rootId', report.workOrderId);
    const logo = logoOf(await tx.attachments.list('rootId', COMPANY_ID), snapshot);
    const files = [...filesOf(ofOrder, report, snapshot), ...logo];
    const pending = files.filter(({ status }) => status === 'pending').map(({ clientId }) => clientId);
    return { report, snapshot, files, awaited: [...pending, ...(await photosToCome(tx, report, now))] };
  });
}

/** A file that has not arrived gets a placeholder. */
export async function render(services: Services, tenantId: string, printable: Printable): Promise<Buffer> {
  const { report, snapshot, files } = printable;
  const jpegs = new Map<string, Uint8Array>();
  for (const { clientId, sha256, mediaType } of files) {
    if (!sha256 || !mediaType) continue;
    const preview = await variantOf(services, tenantId, { sha256, mediaType }, 'preview');
    jpegs.set(clientId, await scaledJpeg(preview, JPEG, pictureEdge(snapshot)));
  }
  return services.pdf.render(tenantId, reportLayout, { report, snapshot, jpegs });
}
