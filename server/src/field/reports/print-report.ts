import type { FontSource } from '@kladde/shared/base/pdf/fonts';
import { type PrintedReport, renderReport } from '@kladde/shared/field/reports/pdf';
import type { Snapshot } from '@kladde/shared/field/reports/snapshot-schema';

interface ReportContent {
  readonly report: PrintedReport;
  readonly snapshot: Snapshot;
  /** By `clientId`. A `Blob` cannot be sent to another process. */
  readonly jpegs: ReadonlyMap<string, Uint8Array>;
}

export function printReport({ report, snapshot, jpegs }: ReportContent, fonts: FontSource): Promise<Blob> {
  const blobOf = (bytes: Uint8Array): Blob => new Blob([new Uint8Array(bytes)], { type: 'image/jpeg' });
  return renderReport(report, snapshot, new Map([...jpegs].map(([id, bytes]) => [id, blobOf(bytes)])), fonts);
}
