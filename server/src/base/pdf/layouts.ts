import type { InvoiceContent } from '@kladde/shared/billing/invoices/content';
import { type PrintedReport, renderReport } from '@kladde/shared/field/reports/pdf';
import type { Snapshot } from '@kladde/shared/field/reports/snapshot-schema';
import type { HandbookOrder } from '../../policies/print-handbook';
import { fonts } from './font-files';

/** By `clientId`. A `Blob` cannot be sent to another process. */
type Jpegs = ReadonlyMap<string, Uint8Array>;

function picturesOf(jpegs: Jpegs): Map<string, Blob> {
  return new Map(
    [...jpegs].map(([id, bytes]) => [id, new Blob([new Uint8Array(bytes)], { type: 'image/jpeg' })]),
  );
}

/** Every kind of PDF that the server makes. Only the renderer's process loads this, and each takes plain data. */
export const layouts = {
  handbook: async (order: HandbookOrder): Promise<Blob> =>
    (await import('../../policies/print-handbook')).printHandbook(order, fonts),
  report: ({
    report,
    snapshot,
    jpegs,
  }: {
    report: PrintedReport;
    snapshot: Snapshot;
    jpegs: Jpegs;
  }): Promise<Blob> => renderReport(report, snapshot, picturesOf(jpegs), fonts),
  invoice: async ({ content, logo }: { content: InvoiceContent; logo: Uint8Array | null }): Promise<Blob> =>
    (await import('../../billing/e-invoice/hybrid')).hybridInvoice(content, logo, fonts),
  joined: async (pdfs: readonly Uint8Array[]): Promise<Blob> =>
    (await import('../../billing/e-invoice/join')).joined(pdfs),
};

export type Layouts = typeof layouts;
