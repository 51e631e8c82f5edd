import type { FontSource } from '@kladde/shared/base/pdf/fonts';
import type { Edition } from '@kladde/shared/policies/edition';
import type { HandbookFormat } from '@kladde/shared/policies/formats';
import { type Approval, handbookOf } from '@kladde/shared/policies/handbook';
import { handbookHtml } from '@kladde/shared/policies/text/write-html';
import { handbookMarkdown } from '@kladde/shared/policies/text/write-markdown';

interface HandbookOrder {
  readonly edition: Edition;
  readonly approvals: readonly Approval[];
  readonly format: HandbookFormat;
}

/** Runs in the renderer's process, which loads a format's library when it is first asked for. */
export async function printHandbook(
  { edition, approvals, format }: HandbookOrder,
  fonts: FontSource,
): Promise<Blob> {
  const handbook = handbookOf(edition, approvals);
  switch (format) {
    case 'md':
      return new Blob([handbookMarkdown(handbook)]);
    case 'html':
      return new Blob([handbookHtml(handbook)]);
    case 'pdf':
      return (await import('@kladde/shared/policies/pdf/handbook-pdf')).handbookPdf(handbook, fonts);
    case 'docx':
      return (await import('./handbook-docx')).handbookDocx(handbook);
  }
}
