import { colours } from '@kladde/shared/base/pdf/elements';
import type { Handbook } from '@kladde/shared/policies/handbook';
import { policyWords } from '@kladde/shared/policies/phrases';
import {
  Document,
  Footer,
  type IStylesOptions,
  Packer,
  PageNumber,
  Paragraph,
  Tab,
  TableOfContents,
  TextRun,
} from 'docx';
import { estimatePageNumbersWith } from 'docx/layout';
import { DocxBlocks, WIDTH } from './docx-blocks';

const page = {
  size: { width: 11906, height: 16838 },
  margin: { left: 1403, right: 1203, top: 1300, bottom: 1300 },
};

function stylesOf({ locale }: Handbook): IStylesOptions {
  const heading = (size: number, before: number, color = colours.text): object => ({
    run: { size, bold: true, color },
    paragraph: { keepNext: true, spacing: { before, after: 100 } },
  });
  const cell = { basedOn: 'Normal', run: { size: 19 }, paragraph: { spacing: { after: 0 } } };
  return {
    default: {
      document: {
        run: { font: 'Calibri', size: 21, language: { value: locale === 'de' ? 'de-DE' : 'en-GB' } },
        paragraph: { spacing: { after: 110 } },
      },
      title: heading(52, 3000, colours.accent),
      heading1: heading(34, 0, colours.accent),
      heading2: heading(25, 300),
      heading3: heading(21, 200),
    },
    paragraphStyles: [
      { id: 'TableText', name: 'Table Text', ...cell },
      {
        id: 'TableHead',
        name: 'Table Head',
        basedOn: 'TableText',
        run: { bold: true },
        paragraph: { keepNext: true },
      },
    ],
  };
}

function titlePage({ title, organisation, facts, notice }: Handbook): Paragraph[] {
  const color = colours.muted;
  return [
    new Paragraph({ heading: 'Title', text: title }),
    new Paragraph({
      spacing: { after: 600 },
      children: [new TextRun({ text: organisation, bold: true, size: 30 })],
    }),
    ...facts.map(
      ({ label, value }) =>
        new Paragraph({
          indent: { left: 2400, hanging: 2400 },
          children: [new TextRun({ color, children: [label, new Tab()] }), new TextRun(value)],
        }),
    ),
    new Paragraph({ spacing: { before: 1200 }, children: [new TextRun({ text: notice, color })] }),
  ];
}

function footer({ title, stamp }: Handbook): Footer {
  const text = new TextRun({
    size: 16,
    color: colours.muted,
    children: [`${title} · `, stamp, new Tab(), PageNumber.CURRENT],
  });
  return new Footer({
    children: [new Paragraph({ tabStops: [{ type: 'right', position: WIDTH }], children: [text] })],
  });
}

export function handbookDocx(handbook: Handbook): Promise<Blob> {
  const blocks = new DocxBlocks(handbook.locale);
  const contents = policyWords.contents[handbook.locale];
  const children = [
    new Paragraph({
      children: [new TextRun({ text: contents, bold: true, size: 34, color: colours.accent })],
    }),
    new TableOfContents(contents, { hyperlink: true, headingStyleRange: '1-1' }),
    ...handbook.chapters.flatMap((chapter) => [
      new Paragraph({ heading: 'Heading1', pageBreakBefore: true, text: chapter.title }),
      ...blocks.of(chapter.blocks),
    ]),
  ];
  const document = new Document({
    title: handbook.title,
    creator: handbook.organisation,
    styles: stylesOf(handbook),
    numbering: { config: blocks.numbering },
    pageNumbers: estimatePageNumbersWith({ guess: true }),
    sections: [
      { properties: { page }, children: titlePage(handbook) },
      { properties: { page }, footers: { default: footer(handbook) }, children },
    ],
  });
  return Packer.toBlob(document);
}
